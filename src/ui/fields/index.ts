export { AddRow } from './AddRow';
export { FaultContext, Fieldset } from './Field';
export { NumberField, unlessEmpty } from './NumberField';
export { CheckField, SelectField, TextField, TimeField } from './plain';
export { Stepper } from './Stepper';
