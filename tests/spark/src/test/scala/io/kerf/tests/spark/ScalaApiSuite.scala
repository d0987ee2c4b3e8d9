package io.kerf.tests.spark

import java.nio.file.Files
import java.time.LocalDate

import org.apache.spark.sql.{Encoders, SaveMode, SparkSession}
import org.apache.spark.sql.functions.sum
import org.scalatest.BeforeAndAfterAll
import org.scalatest.funsuite.AnyFunSuite

import io.kerf.KerfException

final case class Account(id: Int, name: String, opened: Option[LocalDate])

class ScalaApiSuite extends AnyFunSuite with BeforeAndAfterAll {
  private lazy val spark = SparkSession.builder().master("local[2]")
    .config("spark.ui.enabled", "false").config("spark.sql.shuffle.partitions", "2").getOrCreate()
  private val folder = Files.createTempDirectory("kerf")
  private val schema = Encoders.product[Account].schema
  private val layout = Map("widths" -> "2,4,8", "dateFormat" -> "yyyyMMdd")
  private val accounts = Seq(Account(1, "Ada", Some(LocalDate.of(2024, 2, 29))), Account(2, "Bo", None))

  override def afterAll(): Unit = spark.stop()

  private def write(name: String, text: String): String = Files.writeString(folder.resolve(name), text).toString

  test("a fixed-width file is read as case classes") {
    import spark.implicits._
    val file = write("accounts.txt", "01Ada 20240229\n02Bo\n")
    val read = spark.read.format("fixedwidth").schema(schema).options(layout).load(file).as[Account]
    assert(read.collect().sortBy(_.id).toSeq == accounts)
    assert(read.filter(_.opened.isEmpty).map(_.name).collect().toSeq == Seq("Bo"))
  }

  test("several delimited paths are read and aggregated") {
    import spark.implicits._
    val files = Seq("a", "b").map(name => write(name, s"who||n!@!$name||1!@!all||20!@!"))
    val totals = spark.read.format("delimited").schema("who STRING, n INT")
      .option("sep", "||").option("lineSep", "!@!").option("header", value = true)
      .load(files: _*)
      .groupBy($"who").agg(sum($"n")).as[(String, Long)]
    assert(totals.collect().toMap == Map("a" -> 1, "b" -> 1, "all" -> 40))
  }

  test("whole files are read as bytes") {
    import spark.implicits._
    val file = write("note.txt", "two\nlines")
    val content = spark.read.format("wholefile").load(file).select($"content").as[Array[Byte]].head()
    assert(new String(content, "UTF-8") == "two\nlines")
  }

  test("case classes are written and read back") {
    import spark.implicits._
    val out = folder.resolve("out").toString
    accounts.toDS().write.format("fixedwidth").options(layout).mode(SaveMode.Overwrite).save(out)
    val read = spark.read.format("fixedwidth").schema(schema).options(layout).load(out).as[Account]
    assert(read.collect().sortBy(_.id).toSeq == accounts)
  }

  test("a misspelt option throws Kerf's own exception from load") {
    val failure = intercept[KerfException](spark.read.format("delimited").option("lineSpe", "~").load(folder.toString))
    assert(failure.getMessage.contains("lineSep"))
  }
}
