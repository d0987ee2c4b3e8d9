/**
 * Shows Spark's rows to Kerf's writers, and keeps the old files of an overwrite until the new ones are committed.
 */
@NullMarked
package io.kerf.spark.write;

import org.jspecify.annotations.NullMarked;
