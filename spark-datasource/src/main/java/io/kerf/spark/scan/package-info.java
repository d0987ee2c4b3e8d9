/**
 * Lists a table's partitions, plans its tasks, and shows Kerf's vectors to Spark as columnar batches.
 */
@NullMarked
package io.kerf.spark.scan;

import org.jspecify.annotations.NullMarked;
