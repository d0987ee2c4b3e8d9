-- XML: an attribute, a child with an attribute of its own, and a repeated child.
CREATE TEMPORARY VIEW tools (
  id INT, name STRING, price STRUCT<_value: DECIMAL(6,2), currency: STRING>, use ARRAY<STRING>)
USING multiline OPTIONS (path 'examples/data/catalog.xml', rowTag 'tool');

SELECT id, name, price._value AS price, price.currency, size(use) AS uses FROM tools ORDER BY id;

-- JSON: the elements of an array inside the document.
CREATE TEMPORARY VIEW depots (
  geometry STRUCT<coordinates: ARRAY<DOUBLE>>, properties STRUCT<name: STRING, bays: INT, opened: DATE>)
USING multiline OPTIONS (path 'examples/data/depots.json', jsonPath '$.features[*]');

SELECT properties.*, geometry.coordinates[1] AS latitude FROM depots ORDER BY name;

-- A log, in which a stack trace belongs to the event above it.
CREATE TEMPORARY VIEW events (logged TIMESTAMP, log_level STRING, message STRING, trace STRING)
USING multiline OPTIONS (
  path 'examples/data/loader.log',
  startPattern '^[0-9]{4}-',
  fieldPattern '(?<logged>.{23}) (?<loglevel>[A-Z]+) (?<message>.*)(?s:\\n(?<trace>.*))?',
  timestampFormat 'yyyy-MM-dd HH:mm:ss,SSS');

SELECT logged, message, regexp_count(trace, 'at com') AS frames FROM events WHERE log_level = 'ERROR';
