package org.quoridor.platform.admin;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** An audit log entry. */
@Entity
@Table(name = "audit_log")
class AuditEntity {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  long id;

  Instant at;
  UUID adminId;
  String admin;
  String action;
  String subject;
  String detail;
  UUID[] players;
}
