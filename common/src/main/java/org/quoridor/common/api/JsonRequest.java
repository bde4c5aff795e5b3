package org.quoridor.common.api;

/** Marks a record as a request body, to be read strictly and validated by {@link JsonBodies}. */
public interface JsonRequest {}
