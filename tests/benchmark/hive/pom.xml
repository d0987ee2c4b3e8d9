<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.kerf</groupId>
    <artifactId>kerf-benchmark</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>kerf-benchmark-hive</artifactId>
  <name>Kerf benchmark in Hive</name>

  <dependencies>
    <dependency>
      <groupId>io.kerf</groupId>
      <artifactId>kerf-benchmark-harness</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.kerf</groupId>
      <artifactId>kerf-embedded-hive</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Built first, but kept off the classpath: one run adds the jar, and another has it installed. -->
    <dependency>
      <groupId>io.kerf</groupId>
      <artifactId>kerf-hive</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
