package org.quoridor.matchmaking.queue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The one row that says whether the queue is paused. */
@Entity
@Table(name = "queue_state")
class QueueStateEntity extends PanacheEntityBase {
  @Id boolean single;
  boolean paused;
}
