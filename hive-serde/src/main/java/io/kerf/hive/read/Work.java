package io.kerf.hive.read;

import io.kerf.hive.table.Declaration;
import io.kerf.plan.Split;
import io.kerf.table.Table;
import java.io.Serializable;

/**
 * All that a reader needs. The table holds its layout, so that a task opens nothing but data.
 *
 * @param table the declaration, defined
 */
public record Work(Declaration declaration, Table table, Split split) implements Serializable {}
