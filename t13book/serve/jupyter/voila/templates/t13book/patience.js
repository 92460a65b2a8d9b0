// anywidget goes deaf for good if a model takes two seconds to start, as one may on a slow phone.
{
  const ANYWIDGET_MS = 2_000;
  const PATIENT_MS = 120_000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(milliseconds === ANYWIDGET_MS ? PATIENT_MS : milliseconds);
}
