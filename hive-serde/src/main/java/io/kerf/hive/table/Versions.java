package io.kerf.hive.table;

import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Tells Hive 4 from the Hive 2.3 that Spark embeds, which holds dates and timestamps in other classes. */
public final class Versions {
    public static final boolean HIVE_4 =
            PrimitiveObjectInspectorFactory.javaDateObjectInspector.getJavaPrimitiveClass() != java.sql.Date.class;

    private Versions() {}
}
