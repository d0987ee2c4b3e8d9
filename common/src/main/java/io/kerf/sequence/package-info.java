/**
 * Finds and decodes the pairs of a SequenceFile, with Hadoop's reader. No class that a file names is ever loaded.
 */
@NullMarked
package io.kerf.sequence;

import org.jspecify.annotations.NullMarked;
