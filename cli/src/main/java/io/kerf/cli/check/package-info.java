/** Reads all of a table on all cores, and reports its bad records in order. */
@NullMarked
package io.kerf.cli.check;

import org.jspecify.annotations.NullMarked;
