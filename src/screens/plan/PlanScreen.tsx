export default function PlanScreen(): null {
  return null;
}
