/** Prints rows as a table or as CSV, and shows progress. */
@NullMarked
package io.kerf.cli.print;

import org.jspecify.annotations.NullMarked;
