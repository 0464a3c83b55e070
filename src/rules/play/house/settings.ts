export { PAGES } from '../../state/house/settings/pages';
