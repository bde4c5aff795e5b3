<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>engine</artifactId>
  <description>The rules of Quoridor, clocks and notation, in plain Java.</description>

  <properties>
    <!-- Counting moves to depth 4 wants the optimising compiler. -->
    <argLine>-Dfile.encoding=UTF-8</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
