<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.kerf</groupId>
    <artifactId>kerf-tests-spark</artifactId>
    <version>0.1.0</version>
    <relativePath>../spark</relativePath>
  </parent>

  <artifactId>kerf-tests-spark4</artifactId>
  <name>Kerf tests on Spark 4</name>

  <build>
    <plugins>
      <plugin>
        <groupId>net.alchim31.maven</groupId>
        <artifactId>scala-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.scalatest</groupId>
        <artifactId>scalatest-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Needs a conda environment with pyspark in target/pyspark, and Java 17's home in -Djava17. See .ci/run. -->
    <profile>
      <id>pyspark</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <kerf.pyspark>${maven.multiModuleProjectDirectory}/target/pyspark</kerf.pyspark>
                <kerf.pyspark.java>${java17}</kerf.pyspark.java>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
