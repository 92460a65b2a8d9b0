// anywidget goes deaf for good if a model takes two seconds to start, as one may on a slow phone.
{
  const LEAST_PATIENCE_MS = 120_000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(Math.max(milliseconds, LEAST_PATIENCE_MS));
}
