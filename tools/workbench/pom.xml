<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>workbench</artifactId>
  <description>Programs that drive a server as clients do: the demo, the chaos run and the benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>launcher</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>engine</artifactId>
    </dependency>
    <!-- Only for their pure rating and pairing functions, which two benchmarks call. -->
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>rating-service</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>matchmaking-service</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Reads the defaults of rating-service's settings. -->
    <dependency>
      <groupId>io.smallrye.config</groupId>
      <artifactId>smallrye-config-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>workbench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>org.quoridor.workbench.Main</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
