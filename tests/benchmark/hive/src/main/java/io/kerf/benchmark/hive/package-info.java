/** The races in Hive on local Tez, which runs one task at a time. */
@NullMarked
package io.kerf.benchmark.hive;

import org.jspecify.annotations.NullMarked;
