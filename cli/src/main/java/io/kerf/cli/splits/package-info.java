/** Shows a plan beside the one that Hadoop would make, and finds what would make it slow. */
@NullMarked
package io.kerf.cli.splits;

import org.jspecify.annotations.NullMarked;
