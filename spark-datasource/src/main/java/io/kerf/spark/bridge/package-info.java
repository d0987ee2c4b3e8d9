/**
 * Translates Spark's options, types, filters and collections. One jar serves Scala 2.12 and 2.13, so no class may link to a Spark method that takes or returns a {@code Seq}.
 */
@NullMarked
package io.kerf.spark.bridge;

import org.jspecify.annotations.NullMarked;
