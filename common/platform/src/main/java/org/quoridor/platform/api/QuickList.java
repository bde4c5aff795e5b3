package org.quoridor.platform.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a busy route whose every page is cheap. {@link RequestBulkhead} reads more of these at
 * once, and never keeps them waiting behind a slow list.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface QuickList {}
