/**
 * Input formats for MapReduce jobs. They give records uncut, and take Kerf's options from the job as {@code kerf.<name>}.
 */
@NullMarked
package io.kerf.mapreduce;

import org.jspecify.annotations.NullMarked;
