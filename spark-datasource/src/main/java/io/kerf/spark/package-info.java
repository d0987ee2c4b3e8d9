/**
 * The five formats as Spark finds them. {@code spark.read} gets a V2 table. Catalog tables, streams and writes get a V1 file format, as with Spark's own file sources, and an optimizer rule gives batch queries the V2 scan again.
 */
@NullMarked
package io.kerf.spark;

import org.jspecify.annotations.NullMarked;
