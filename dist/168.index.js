const i=168,s=[168],d={20168:(function(a,t,_){var n;_.d(t,{path:()=>n||(n=_.t(o,2))});var o=_(76760)})};export{i as id,s as ids,d as modules};
