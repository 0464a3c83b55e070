import { expose } from 'comlink';
import { Forecaster } from '../engine/forecaster';

expose(new Forecaster());
