const m=661,E=[661],d={6042:(function(i,s,o){o.r(s),o.d(s,{connect:()=>v});var c=o(58934),p=o(4326),l=o(95486);function v(n){const e=n.endpoint(),t=new URL(e.baseUrl??"https://generativelanguage.googl\
eapis.com");/\/(openai|v1)\/?$/.test(t.pathname)||(t.pathname=t.pathname.replace(/(\/v1beta)?\/?$/,"/v1beta/openai"));const a=new p.U(n,e,t.href),r=_=>(0,c.Q)(a,{tools:_,streams:!0});return{streams:!0,
reply:(0,l.W)(n.name,[r(!0)],r(!1),e.logger),verify:a.verify}}})};export{m as id,E as ids,d as modules};
