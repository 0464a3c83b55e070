import { expose } from 'comlink';
import { openDB } from 'idb';

const database = openDB('empty', 1, { upgrade: (db) => db.createObjectStore('state') });
let hour = 0;

expose({
  open: async () => (hour = (await (await database).get('state', 'hour')) ?? 0),
  step(hours) {
    hour += hours;
    void database.then((db) => db.put('state', hour, 'hour'));
    return hour;
  },
});
