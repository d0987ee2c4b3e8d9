package io.kerf.tests.spark;

import org.apache.spark.sql.SparkSession;

/** The three ways in which Spark reaches Kerf's reader. Settings send {@code spark.read} down each of them. */
enum Route {
    /** Kerf lists and packs. */
    READ,
    /** As for a catalog table: Spark lists, and Kerf packs. */
    CATALOG,
    /** As for a stream: Spark lists and packs. */
    STREAM;

    SparkSession session() {
        SparkSession spark = Sparks.local();
        if (this != READ) {
            spark.conf()
                    .set(
                            "spark.sql.sources.useV1SourceList",
                            "csv,fixedwidth,delimited,multiline,wholefile,sequencefile");
        }
        if (this == STREAM) {
            spark.conf().set("spark.sql.optimizer.excludedRules", "io.kerf.spark.UseKerfScan");
        }
        return spark;
    }
}
