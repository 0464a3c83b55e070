export default function HazardScreen(): null {
  return null;
}
