/** What a Hive table declares, in Kerf's terms. */
@NullMarked
package io.kerf.hive.table;

import org.jspecify.annotations.NullMarked;
