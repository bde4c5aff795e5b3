package org.quoridor.platform.api;

/**
 * Marks a record as a request body, to be read strictly and validated by {@link StrictJsonParser}.
 */
public interface JsonRequest {}
