<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>release</artifactId>
  <packaging>pom</packaging>
  <description>The archive that runs with only a JRE.</description>

  <!-- So that all that the archive holds is built before it. -->
  <dependencies>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>workbench</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>game-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>engine-tools</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>quoridor</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>assembly.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
