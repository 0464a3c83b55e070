import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import { RescueScene } from './avalanche/RescueScene';
import { SlideScene } from './avalanche/SlideScene';
import { ChallengeScene } from './challenge/ChallengeScene';
import { HailScene } from './hail/HailScene';
import { HazardMenu } from './HazardMenu';

export default function HazardScreen(): ReactElement {
  const { scene, ...menu } = useView('hazard');
  if (!scene) return <HazardMenu {...menu} />;
  if (scene.kind === 'slide') return <SlideScene slide={scene} />;
  if (scene.kind === 'rescue') return <RescueScene rescue={scene} />;
  return scene.kind === 'hail' ? <HailScene hail={scene} /> : <ChallengeScene challenge={scene} />;
}
