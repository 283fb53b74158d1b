"use strict";export const id=168,ids=[168],modules={20168:(function(a,t,_){var n;_.d(t,{path:()=>n||(n=_.t(o,2))});var o=_(76760)})};
