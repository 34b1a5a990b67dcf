// The `cli` case compares a command with this script, which only loads the database's libraries.
import 'kysely';
import 'pg';
