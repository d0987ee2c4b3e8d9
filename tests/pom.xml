<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.kerf</groupId>
    <artifactId>kerf-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>kerf-tests</artifactId>
  <name>Kerf tests</name>
  <packaging>pom</packaging>

  <modules>
    <module>cases</module>
    <module>cli</module>
    <module>benchmark</module>
    <module>hive-embedded</module>
    <module>hive-server</module>
    <module>spark</module>
    <module>spark3</module>
    <module>spark4</module>
  </modules>
</project>
