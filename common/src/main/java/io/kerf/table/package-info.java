/**
 * Joins the stages. An engine defines a Table, plans its splits, and reads each split as batches through a Scan.
 */
@NullMarked
package io.kerf.table;

import org.jspecify.annotations.NullMarked;
