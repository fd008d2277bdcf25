/** The system's, PostgreSQL's (connection, resources, shutdown, read-only) and SQLite's. */
const CODES =
  /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|HOSTUNREACH|AI_AGAIN)|08\w{3}|53\w{3}|57P0\d|58030|25006|25P03|SQLITE_(FULL|IOERR|BUSY|READONLY)\w*)$/;

/** `pg` gives these no code. */
const MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/** Whether an error from the store means that the database is away or full, and not that we asked wrongly. */
export function isOutage(error: unknown): boolean {
  const { code, message } = Object(error);
  return CODES.test(code) || MESSAGES.test(message);
}

/** For the log. A database's error also carries the row that it was about, which may hold a prompt. */
export function describeFailure(error: unknown): object {
  const { code, message, stack } = Object(error);
  return { code, reason: message, stack: isOutage(error) ? undefined : stack };
}
