import { expose } from 'comlink';
import { Forecaster } from '../forecast/forecaster';

expose(new Forecaster());
