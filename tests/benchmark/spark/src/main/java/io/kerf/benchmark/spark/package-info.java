/** The races that run on Spark's classpath. */
@NullMarked
package io.kerf.benchmark.spark;

import org.jspecify.annotations.NullMarked;
