const T=393,D=[393],R={88393:(function(I,h,i){i.d(h,{rulesIn:()=>O});var P=i(38815),t=i(42047),l=i(38026),d=i(36290),a=i(90571);const y=/^\s*---[ \t]*\r?\n((?:.*\r?\n)*?)---[ \t]*(?:\r?\n|$)/,E=t.Ikc(
{reviews:t.Ikc({path_instructions:t.YOg(t.L5J()).nullish()}).nullish()}).nullable(),v=t.Ikc({path:t.YjP(),instructions:t.YjP()});function O(e,o,n){if(n===void 0)return[{body:o}];if(n==="coderabbit")return M(
e,o);const[u="",c=""]=y.exec(o)??[],s=o.slice(u.length),r=A=>b(c,A),p=l.g.safeParse(r("paths")??r("applyTo")??r("globs")??[]);if(!p.success)return(0,a.kH)(e,"unreadable","its front matter does not hol\
d a list of globs");const _=p.data;if(n==="copilot"&&JSON.stringify(r("excludeAgent")??"").includes("code-review"))return(0,a.kH)(e,"unused","its excludeAgent names code-review");if(/^true$/i.test(String(
r("alwaysApply"))))return[{body:s}];if(_.length>0||n==="claude")return[{body:s,globs:_}];if(n==="copilot")return(0,a.kH)(e,"unused","it has no applyTo");if(u==="")return[{body:s}];const g=r("descripti\
on");return typeof g=="string"?[{body:s,topic:(0,d.$Q)((0,d.TN)(g),300)}]:(0,a.kH)(e,"unused","it has no globs, description or alwaysApply")}function b(e,o){const[,n]=new RegExp(`^${o}[ \\t]*:(.*(?:\\r?\
\\n(?!\\w).*)*)`,"im").exec(e)??[];if(n===void 0)return;const c=t.Ikc({value:t.KCZ([t.YjP(),t.zMY(),t.YOg(t.YjP())])}).safeParse(f(`value: ${n}`)).data?.value,s=n.trim().replace(/^(null|~|#.*)$/,"").replace(
/^\[([^]*)\]$/,"$1");return(c??s)===""?void 0:c??s}function M(e,o){const n=E.safeParse(f(o));if(!n.success)return(0,a.kH)(e,"unreadable","it is not valid YAML with a list of path_instructions");const u=(n.
data?.reviews?.path_instructions??[]).flatMap(c=>{const s=v.safeParse(c).data,r=l.g.safeParse(s?.path).data;return s&&r?{body:s.instructions,globs:r}:[]});return u.length>0?u:(0,a.kH)(e,"unused","it h\
as no path_instructions")}function f(e){try{return(0,P.qg)(e,{logLevel:"error",uniqueKeys:!1})}catch{return}}})};export{T as id,D as ids,R as modules};
