package org.quoridor.platform.api;

/**
 * Who asks for something that all share. It is divided among addresses first, since accounts cost
 * nothing to make, and then among the users of an address, such as a school class.
 *
 * @param user tells the users of an address apart; empty for all those without a token
 */
public record Client(String address, String user) {}
