<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>engine-tools</artifactId>
  <description>The engine on the command line: perft, matches, and the Quoridor Text Protocol.</description>

  <dependencies>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>engine</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>engine-tools</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the shaded jar, and keep its stale engine. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>org.quoridor.tools.Tools</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>org.quoridor:engine</include>
                  <include>info.picocli:picocli</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>org.quoridor:engine</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>info.picocli:picocli</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
