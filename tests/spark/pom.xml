<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.kerf</groupId>
    <artifactId>kerf-tests</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>kerf-tests-spark</artifactId>
  <name>Kerf tests for Spark</name>
  <description>One set of sources, which each line of Spark compiles and runs against the same jar.</description>
  <packaging>pom</packaging>

  <properties>
    <spark.version>${spark4.version}</spark.version>
    <scala.line>2.13</scala.line>
    <scala.version>2.13.18</scala.version>
    <!-- What Spark's own launcher gives the JVM. -->
    <spark.jvm>
      -Xmx2g -XX:+UseParallelGC -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=${project.build.directory}
      --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
      -Dio.netty.tryReflectionSetAccessible=true
      --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
      --add-opens=java.base/java.lang.reflect=ALL-UNNAMED --add-opens=java.base/java.io=ALL-UNNAMED
      --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED
      --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/java.util.concurrent=ALL-UNNAMED
      --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED --add-opens=java.base/jdk.internal.ref=ALL-UNNAMED
      --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/sun.nio.cs=ALL-UNNAMED
      --add-opens=java.base/sun.util.calendar=ALL-UNNAMED
    </spark.jvm>
  </properties>

  <dependencies>
    <!-- The jars as they ship, with nothing beside them. -->
    <dependency>
      <groupId>io.kerf</groupId>
      <artifactId>kerf-spark</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.kerf</groupId>
      <artifactId>kerf-hive</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.kerf</groupId>
      <artifactId>kerf-cases</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>

    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_${scala.line}</artifactId>
      <version>${spark.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive_${scala.line}</artifactId>
      <version>${spark.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Spark 3.5's own Hadoop does not run on Java 25. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
      <version>${hadoop.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-runtime</artifactId>
      <version>${hadoop.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-minicluster</artifactId>
      <version>${hadoop.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>${scala.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-reflect</artifactId>
      <version>${scala.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.scalatest</groupId>
      <artifactId>scalatest-funsuite_${scala.line}</artifactId>
      <version>3.2.20</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>../spark/src/test/java</testSourceDirectory>
    <testResources>
      <testResource>
        <directory>../spark/src/test/resources</directory>
      </testResource>
    </testResources>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <configuration>
            <argLine>${spark.jvm}</argLine>
            <workingDirectory>${project.build.directory}</workingDirectory>
            <systemPropertyVariables>
              <kerf.spark>${spark.version}</kerf.spark>
            </systemPropertyVariables>
            <environmentVariables>
              <SPARK_HOME>${project.build.directory}/spark-home</SPARK_HOME>
              <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
              <SPARK_LOCAL_HOSTNAME>localhost</SPARK_LOCAL_HOSTNAME>
              <SPARK_SCALA_VERSION>${scala.line}</SPARK_SCALA_VERSION>
            </environmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>net.alchim31.maven</groupId>
          <artifactId>scala-maven-plugin</artifactId>
          <version>4.10.0</version>
          <configuration>
            <scalaVersion>${scala.version}</scalaVersion>
            <testSourceDir>../spark/src/test/scala</testSourceDir>
            <!-- One file needs no incremental compiler. -->
            <recompileMode>all</recompileMode>
            <sendJavaToScalac>false</sendJavaToScalac>
            <checkMultipleScalaVersions>false</checkMultipleScalaVersions>
            <jvmArgs>
              <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
            </jvmArgs>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>testCompile</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>org.scalatest</groupId>
          <artifactId>scalatest-maven-plugin</artifactId>
          <version>2.2.0</version>
          <configuration>
            <suites>io.kerf.tests.spark.ScalaApiSuite</suites>
            <argLine>${spark.jvm}</argLine>
            <workingDirectory>${project.build.directory}</workingDirectory>
            <environmentVariables>
              <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            </environmentVariables>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>test</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
