package org.quoridor.platform.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventType;
import org.quoridor.contracts.RetiredEvent;
import org.quoridor.platform.events.DeliveryRepository.Delivery;

/** Reads stored events, those of earlier releases too. */
final class EventDecoder {
  private final ObjectMapper json;
  private final Map<EventType, ObjectReader> readers = new EnumMap<>(EventType.class);

  EventDecoder(ObjectMapper json) {
    this.json = json;
  }

  /** The row's events, of which there is at least one. */
  List<Event> decode(Delivery delivery) {
    Optional<RetiredEvent> retired = RetiredEvent.named(delivery.type());
    EventType type =
        retired
            .map(RetiredEvent::successor)
            .or(() -> EventType.named(delivery.type()))
            .filter(known -> delivery.version() <= known.version())
            .orElseThrow(() -> new IllegalStateException("A newer release wrote this event"));
    try {
      return retired.isPresent()
          ? List.of(
              json.treeToValue(withDefaults(delivery.payload(), retired.get()), type.payload()))
          : readers.computeIfAbsent(type, this::readerOf).readValue(delivery.payload());
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("The payload cannot be read", e);
    }
  }

  private ObjectReader readerOf(EventType type) {
    return json.readerForListOf(type.payload())
        .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);
  }

  private ObjectNode withDefaults(String text, RetiredEvent retired)
      throws JsonProcessingException {
    ObjectNode payload = json.readValue(text, ObjectNode.class);
    retired
        .defaults()
        .forEach(
            (field, value) -> {
              if (!payload.hasNonNull(field)) {
                payload.set(field, json.valueToTree(value));
              }
            });
    return payload;
  }
}
