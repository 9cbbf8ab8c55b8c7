var hM=Object.defineProperty;var pM=(a,e)=>{for(var t in e)hM(a,t,{get:e[t],enumerable:!0})};var Qe,Wg,Wh,ir,Hh,xc,qg,mc,Xg,qh,Vh,$g,tl=Symbol.for("pv"),yc={},vc=[],mM=/^m(i|n|o|s|text|space)$/,Xh=Array.isArray,$h=vc.slice,jr=Object.assign;function Jr(a){a&&a.parentNode&&a.remove()}function rr(a,e,t){var n,i,r,o={},s=arguments.length;for(r in e)r=="key"?n=e[r]:r=="ref"&&typeof a!="function"?i=e[r]:o[r]=e[r];return s>2&&(o.children=s>3?$h.call(arguments,2):t),el(a,o,n,i,null)}function el(a,e,t,n,i){var r={type:a,props:e,key:t,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:tl,__v:i||++Wg,__i:-1,__u:0};return!i&&Qe.vnode&&Qe.vnode(r),r}function We(a){return a.children}function Go(a,e){this.props=a,this.context=e,this.__g=0}function Qr(a,e){if(e!=null){for(var t;e<a.__k.length;e++)if((t=a.__k[e])&&t.__e)return t.__e;if(typeof a.type!="function"||a.props.__P)return null}return a.__&&Qr(a.__,a.__i+1)}function Gh(a){(8&a.__g||(a.__g|=8,ir.push(a),xc++))&&Hh==Qe.debounceRendering||((Hh=Qe.debounceRendering)||queueMicrotask)(Kg)}function Kg(){try{for(var a,e,t,n,i,r,o,s=1;ir.length;)if(Qe.__k&&Qe.__k(),ir.length>s&&ir.sort(qg),a=ir.shift(),s=ir.length,a&&8&a.__g&&(i=a.__P)&&(n=(e=a.__v).__e,r=[],o=[],(t=jr({constructor:tl},e)).__v=e.__v+1,Qe.vnode&&Qe.vnode(t),Yh(i,t,e,a.__n,i.namespaceURI,32&e.__u?[n]:null,r,n||Qr(e),32&e.__u,o),t.__v=e.__v,t.__.__k[t.__i]=t,jg(r,t,o),e.__=e.__e=null,t.__e!=n))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(xc=ir.length)&&(Hh||queueMicrotask)(Kg)}}function Yg(a,e,t,n,i,r,o,s,l,u,c){var f,h,d,g,v,m,x,b=n.__k||vc;for(Xh(e)||(e=[e]),l=gM(t,e,b,l,m=e.length),f=0;f<m;f++)(d=t.__k[f])!=null&&(h=~d.__i&&b[d.__i]||yc,d.__i=f,x=Yh(a,d,h,i,r,o,s,l,u,c),g=d.__e,(h.ref!=d.ref||8&h.__u)&&(h.ref&&Zh(h.ref,null,d,h),d.ref&&c.push(d.ref,d.__c||g,d)),v=v||g,!(4&d.__u)||d.__v&&l&&l==h.__e&&typeof d.type=="function"?typeof d.type=="function"&&x!==void 0?l=x:g&&(l=g.nextSibling):l=Zg(d,l,a,!h.__v),h.__&&(h.__=h.__e=null),d.__u&=-21);return t.__e=v,l}function gM(a,e,t,n,i){var r,o,s,l,u,c,f,h,d,g=t.length,v=g,m=0,x=0,b=a.__k=Array(i);for(r=0;r<i;r++)(o=e[r])!=null&&typeof o!="boolean"&&typeof o!="function"?(typeof o!="object"||o.constructor===String?o=b[r]=el(null,o):Xh(o)?o=b[r]=el(We,{children:o}):o.constructor===tl&&o.__b?o=b[r]=el(o.type,o.props,o.key,o.ref,o.__v):b[r]=o,l=r+m,o.__=a,o.__b=a.__b+1,s=null,~(u=o.__i=xM(o,t,l,v))&&(v--,(s=t[u])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,u==l-1?m--:u==l+1?m++:u!=l&&(u>l?m--:m++,x=1)):(~u||(i>g?m--:i<g&&m++),typeof o.type!="function"&&(o.__u|=4))):b[r]=null;if(x){for(c=[],f=[],r=0;r<i;r++)if((o=b[r])&&16&o.__u){for(m=0,h=c.length;m<h;)c[d=m+h>>1]<o.__i?m=d+1:h=d;c[m]=o.__i,f[r]=m+1}for(m=c.length;r--;)f[r]&&(f[r]==m?m--:b[r].__u|=4)}if(v)for(r=0;r<g;r++)!(s=t[r])||2&s.__u||(s.__e==n&&(n=Qr(s)),Jh(s,s));return n}function Zg(a,e,t,n){var i,r,o,s,l;if(typeof a.type=="function"){if(a.props.__P)return e;if(i=a.__k)for(r=0;r<i.length;r++)(o=i[r])&&(o.__=a,e=Zg(o,e,t,!1));return e}for(e&&!e.parentNode&&(e=Qr(a))&&!e.parentNode&&(e=null),s=a.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(s!=l&&(!n&&t.moveBefore&&s.parentNode?t.moveBefore(s,e):t.insertBefore(s,e||null)),e=s;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function Kh(a,e){return e=e||[],a!=null&&typeof a!="boolean"&&(Xh(a)?a.some(function(t){Kh(t,e)}):e.push(a)),e}function xM(a,e,t,n){var i,r=a.key,o=a.type,s=e[t],l=s&&!(2&s.__u);if(s===null&&r==null||l&&r==s.key&&o==s.type)return t;if(n>(l?1:0)){for(i=t-1;i>=0;i--)if((s=e[i])&&!(2&s.__u)&&r==s.key&&o==s.type)return i;for(i=t+1;i<e.length;i++)if((s=e[i])&&!(2&s.__u)&&r==s.key&&o==s.type)return i}return-1}function Gg(a,e,t){t==null&&(t=""),e[0]=="-"?a.setProperty(e,t):a[e]=t}function pc(a,e,t,n,i){var r,o;if(e=="style")if(typeof t=="string")a.style.cssText=t;else{if(typeof n=="string"&&(a.style.cssText=n=""),n)for(e in n)t&&e in t||Gg(a.style,e);if(t)for(e in t)n&&t[e]===n[e]||Gg(a.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(a.__e||(a.__e={}))[e]=t,t&&typeof n=="function"||(o=Vh[e]||(Vh[e]=yM(e)),(a.__a||(a.__a={}))[e]=qh,r=e!=(e=e.replace(Xg,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),t?a.addEventListener(e,o,r):a.removeEventListener(e,o,r));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in a)try{return void(a[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&e[4]!="-"?a.removeAttribute(e):a.setAttribute(e,e=="popover"&&t==1?"":t)}}function yM(a){return function(e){var t=this.__e;if(t){if(t=t[a],e[mc]==null)e[mc]=qh++;else if(e[mc]<this.__a[a])return;return t(Qe.event?Qe.event(e):e)}}}function Yh(a,e,t,n,i,r,o,s,l,u){var c,f,h,d,g,v,m,x,b,I,L,A,w,y,M,U,E,F,H=e.type;if(e.constructor!==tl)return null;128&t.__u&&(l=32&t.__u,c=t.__c.__z)&&(e.__u|=l,f=r=[],c.nodeType==8?s=gc(c,r):r.push(c),s=r[0]||s),(c=Qe.__b)&&c(e);e:if(typeof H=="function"){h=o.length;try{if(x=e.props,b=(c=H.prototype)&&c.render,I=(c=H.contextType)&&n[c.__c],L=c?I?I.props.value:c.__:n,(d=t.__c)?(e.__c=d,2&d.__g&&(d.__g|=1)):(b?e.__c=d=new H(x,L):(e.__c=d=new Go(x,L),d.constructor=H,d.render=_M),I&&I.sub(d),d.state||(d.state={}),d.__n=n,d.__g|=8,d.__h=[],d.__k=[]),b&&(d.__s||(d.__s=d.state),H.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=jr({},d.__s)),jr(d.__s,H.getDerivedStateFromProps(x,d.__s)))),g=d.props,v=d.state,d.__v=e,t.__c){if(x!==g&&b&&!H.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(x,L),e.__v==t.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(x,d.__s,L)===!1){e.__v!=t.__v&&(d.props=x,d.state=d.__s,d.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(D){D&&(D.__=e)}),vc.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&o.push(d),s=Qr(t);break e}d.componentWillUpdate&&d.componentWillUpdate(x,d.__s,L),b&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(g,v,m)})}else b&&!H.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),b&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=L,d.props=x,d.__P=a,d.__g&=-5,A=Qe.__r,w=b?1:25;do d.__g&=-9,A&&A(e),c=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--w);b&&(vc.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(n=jr({},n,d.getChildContext())),b&&t.__c&&d.getSnapshotBeforeUpdate&&(m=d.getSnapshotBeforeUpdate(g,v)),y=c&&c.type===We&&c.key==null?c.props.children:c,x.__P&&(c=s,i=(a=x.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=a&&(t.__k.some(function(D){D&&Jh(D,D)}),t.__k=null),s=t.__k&&Qr(t,0)),s=Yg(a,y,e,t,n,i,r,o,s,l,u),x.__P&&(e.__e=null,s=c),e.__u&=-161,f&&f.some(Jr),d.__h.length&&o.push(d),1&d.__g&&(d.__g&=-4)}catch(D){if(o.length=h,e.__v=null,l||r)if(D&&D.then){if(e.__u|=128|l,r){for(~(E=r.indexOf(s||void 0))||(E=r.length);(F=r[E-1])&&F.nodeType==8;)E--;for(;E<r.length;E++)if(F=r[E])if(r[E]=null,M){if(F==U)break}else{if(F.nodeType!=8)break;F.data.startsWith("$s")&&(U=gc(M=F))}}if(!M){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;M=s}(c=gc(M=e.__c.__z||(e.__c.__z=M)))?(e.__e=M,s=c):e.__e=s,s=s&&s.nextSibling}else r&&r.some(Jr);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(V){V&&(V.__=e)}),D&&D.then||Jg(e),(c=t.__c)&&c.__v!=e&&((e.__c=c).__v=e),Qe.__e(D,e,t)}}else s=e.__e=vM(t.__e,e,t,n,i,r,o,l,u,a);return(c=Qe.diffed)&&c(e),s}function gc(a,e){if(a&&a.nodeType==8&&a.data.startsWith("$s"))for(var t=1;a=a.nextSibling;){if(a.nodeType==8){if(a.data.startsWith("$s"))t++;else if(a.data.startsWith("/$s")&&!--t)return a}e&&e.push(a)}}function Jg(a){a&&(a.__c&&(a.__c.__g|=4),a.__k&&a.__k.some(Jg))}function jg(a,e,t){for(var n=0;n<t.length;)Zh(t[n++],t[n++],t[n++]);Qe.__c&&Qe.__c(e,a),a.some(function(i){try{a=i.__h,i.__h=[],a.some(function(r){r.call(i)})}catch(r){Qe.__e(r,i.__v)}})}function vM(a,e,t,n,i,r,o,s,l,u){var c,f,h,d,g,v,m,x,b=t.props||yc,I=e.props,L=e.type;if(L=="svg"?i="http://www.w3.org/2000/svg":L=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),r){for(c=0;c<r.length;c++)if((g=r[c])&&(L?g.localName==L:g.nodeType==3)){a=g,r[c]=null;break}}if(!a){if(x=u.ownerDocument||document,!L)return x.createTextNode(I);a=x.createElementNS(i,L,I.is?I:u),s&&(Qe.__m&&Qe.__m(e,r),s=!1),r=null}if(L){if(u=L=="template"&&a.content||a,r=L=="textarea"&&I.defaultValue!=null?null:r&&$h.call(u.childNodes),!s&&r)for(b={},c=0;c<a.attributes.length;c++)b[(g=a.attributes[c]).name]=g.value;for(c in b)g=b[c],c=="dangerouslySetInnerHTML"?h=g:c=="children"||c in I||c=="value"&&"defaultValue"in I||c=="checked"&&"defaultChecked"in I||pc(a,c,null,g,i);for(c in I)g=I[c],c=="children"?d=g:c=="dangerouslySetInnerHTML"?f=g:c=="value"?v=g:c=="checked"?m=g:s&&typeof g!="function"||b[c]===g||pc(a,c,g,b[c],i);f?(s||h&&(f.__html==h.__html||f.__html==a.innerHTML)||(a.innerHTML=f.__html),e.__k=[]):(h&&(a.textContent=""),(L=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&mM.test(L))&&(i="http://www.w3.org/1999/xhtml"),Yg(u,d,e,t,n,i,r,o,r?r[0]:t.__k&&Qr(t,0),s,l),r&&r.some(Jr)),s&&L!="textarea"||(c="value",L=="progress"&&v==null?a.removeAttribute(c):v==null||v===a[c]&&(L!="progress"||v)||pc(a,c,v,b[c],i),c="checked",m!=null&&m!=a[c]&&pc(a,c,m,b[c],i))}else b===I||s&&a.data==I||(a.data=I);return a}function Zh(a,e,t,n){try{typeof a=="function"?e?e.__x=a(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():a(null)):a.current=e}catch(i){Qe.__e(i,t)}}function Jh(a,e,t){var n,i,r,o;if(Qe.unmount&&Qe.unmount(a),!(n=a.ref)||n.current&&n.current!=a.__e||Zh(n,null,e,a),n=a.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){Qe.__e(s,e)}n.__P=n.__n=null}if(n=a.__k)for(o=0;o<n.length;o++)n[o]&&Jh(n[o],e,typeof a.type!="function"||t&&!a.props.__P);t||((n=a.__c)&&(n=n.__z)&&(i=gc(n,r=[]))&&(n==a.__e&&r.some(Jr),Jr(i),Jr(n)),Jr(a.__e)),a.__e=a.__c=a.__=null}function _M(a,e,t){return this.constructor(a,t)}function Qg(a,e){var t,n,i,r;Qe.__&&Qe.__(a,e),e.nodeType==9&&(e=e.documentElement),n=(t=a&&32&a.__u)?null:e.__k,e.__k=el(We,{children:[a]}),i=[],r=[],Yh(e,e.__k,n||yc,yc,e.namespaceURI,n?null:e.firstChild?$h.call(e.childNodes):null,i,n?n.__e:e.firstChild,t,r),jg(i,e.__k,r),e.__k.props.children=null}function _c(a){function e(t){var n,i;return this.getChildContext||(n=new Set,(i={})[e.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&n.forEach(function(o){o.__g|=4,Gh(o)})},this.sub=function(r){n.add(r);var o=r.componentWillUnmount;r.componentWillUnmount=function(){n.delete(r),o&&o.call(r)}}),t.children}return e.__c="__cC"+$g++,e.__=a,e.Provider=(e.Consumer=function(t,n){return t.children(n)}).contextType=e,e}Qe={__e:function(a,e,t,n){for(var i,r,o;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((o=(r=i.constructor)&&r.getDerivedStateFromError)&&i.setState(r.getDerivedStateFromError(a)),i.componentDidCatch&&(i.componentDidCatch(a,n||{}),o=1),o&&8&i.__g)return void(i.__g|=2)}catch(s){a=s}}throw xc=0,a}},Wg=0,Wh=function(a){return a!=null&&a.constructor===tl},Go.prototype.setState=function(a,e){var t=this.__s;t&&t!=this.state||(t=this.__s=jr({},this.state)),typeof a=="function"&&(a=a(jr({},t),this.props)),a&&(jr(t,a),this.__v&&(e&&this.__k.push(e),Gh(this)))},Go.prototype.forceUpdate=function(a){this.__v&&(this.__g|=4,a&&this.__h.push(a),Gh(this))},Go.prototype.render=We,ir=[],xc=0,qg=function(a,e){return a.__v.__b-e.__v.__b},mc=Symbol(),Xg=/(PointerCapture)$|Capture$/i,qh=0,Vh={},$g=0;var sx,ga,ex,jh=Object.is,Sc=0,lx=[],bc=[],Jt=Qe,tx=Jt.__r,ax=Jt.diffed,nx=Jt.__c,ix=Jt.unmount;function nl(a){var e=sx++;Jt.__h&&Jt.__h(ga,e,Sc||a),Sc=0;var t=ga.__H||(ga.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function Mc(a){return Sc=1,SM(cx,a)}function SM(a,e,t){var n,i=nl(2);return i.t=a,i.__c||(i.__=[t?t(e):cx(void 0,e),function(r){var o=(i.__N||i.__)[0],s=i.t(o,r);jh(o,s)||(i.__N=[s,i.__[1]],i.__c.setState({}))}],i.__c=ga,ga.__f||(ga.__f=!0,ga.shouldComponentUpdate=(n=ga.shouldComponentUpdate,function(r,o,s){var l=this.__H;if(!l)return!0;var u=!1,c=this.props!=r;if(l.__.some(function(h){h.__N&&(u=!0,jh(h.__[0],h.__N[0])||(c=!0))}),n){var f=n.call(this,r,o,s);return u?f||c:f}return!u||c}))),i.__}function Ba(a,e){var t=nl(3);!Jt.__s&&ep(t.__H,e)&&(t.__P=!0,t.__=a,t.u=e,ga.__H.__h.push(t))}function Tt(a,e){var t=nl(4);!Jt.__s&&ep(t.__H,e)&&(t.__P=!1,t.__=a,t.u=e,ga.__h.push(t))}function ot(a){return Sc=5,or(function(){return{current:a}},[])}function or(a,e){var t=nl(7);return ep(t.__H,e)&&(t.__=a(),t.__H=e),t.__}function Lc(a){var e=ga.context[a.__c],t=nl(9);return t.c=a,e?(t.__==null&&(t.__=!0,e.sub(ga)),e.props.value):a.__}function ux(a){for(var e,t=[],n=function(){try{al(e)}catch(i){a?Jt.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},t.push(e))}};e=bc.shift();)n();bc=t}function bM(){var a;do for(ux(1);a=lx.shift();){var e=a.__H;if(a.__P&&e)try{e.__h.some(al),e.__h.some(Qh),e.__h=[]}catch(t){e.__h=[],Jt.__e(t,a.__v)}}while(bc.length)}Jt.__k=ux,Jt.__r=function(a){tx&&tx(a);var e=a.__c,t=e.__H;t&&(ga==e?e.__h=[]:(t.__h.some(al),t.__h.some(Qh)),t.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),ga=e,sx=0},Jt.diffed=function(a){ax&&ax(a);var e=a.__c;e&&e.__H&&(e.__H.__h.length&&ox(lx.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),ga=null},Jt.__c=function(a,e){e.some(function(t){try{t.__h.some(al),t.__h=t.__h.filter(function(n){return!n.__||Qh(n)})}catch(n){t.__h=[function(){throw n}]}}),nx&&nx(a,e)},Jt.unmount=function(a){ix&&ix(a);var e,t,n=a.__c;n&&n.__H&&(n.__H.__.some(function(i){try{if(i.__P&&i.__c){if(t===void 0){for(t=a.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}i.__P=t,ox(bc.push(i))}else al(i)}catch(r){e=r}}),n.__H=void 0,e&&Jt.__e(e,n.__v))};var rx=typeof requestAnimationFrame=="function";function MM(a){var e=function(){clearTimeout(t),rx&&cancelAnimationFrame(n),setTimeout(a)},t=setTimeout(e,35),n=rx&&requestAnimationFrame(e)}function ox(a){a!=1&&ex==Jt.requestAnimationFrame||((ex=Jt.requestAnimationFrame)||MM)(bM)}function al(a){var e=a.__c;typeof e=="function"&&(a.__c=void 0,e())}function Qh(a){a.__c=a.__()}function ep(a,e){return!a||a.length!=e.length||e.some(function(t,n){return!jh(t,a[n])})}function cx(a,e){return typeof e=="function"?e(a):e}var LM=Symbol.for("preact-signals");function Ac(){if(Mi>1)Mi--;else{var a,e=!1;for((function(){var i=Cc;for(Cc=void 0;i!==void 0;){var r=i.S;if(r.v===i.v)for(var o=r.t;o!==void 0;o=o.x)o.i===i.i&&(o.i=r.i);i=i.o}})();rl!==void 0;){var t=rl;for(rl=void 0,wc++;t!==void 0;){var n=t.u;if(t.u=void 0,t.f&=-3,!(8&t.f)&&fx(t))try{t.c()}catch(i){e||(a=i,e=!0)}t=n}}if(wc=0,Mi--,e)throw a}}function Aa(a){if(Mi>0)return a();tp=++wM,Mi++;try{return a()}finally{Ac()}}var il,Ct=void 0;function ta(a){var e=Ct,t=il;Ct=void 0,il=void 0;try{return a()}finally{Ct=e,il=t}}var rl=void 0,Mi=0,wc=0,wM=0,tp=0,Cc=void 0,Ic=0;function dx(a){if(Ct!==void 0){var e=a.n;if(e===void 0||e.t!==Ct)return e={i:0,S:a,p:Ct.s,n:void 0,t:Ct,e:void 0,x:void 0,r:e},Ct.s!==void 0&&(Ct.s.n=e),Ct.s=e,a.n=e,32&Ct.f&&a.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=Ct.s,e.n=void 0,Ct.s.n=e,Ct.s=e),e}}function Xt(a,e){this.v=a,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}Xt.prototype.brand=LM;Xt.prototype.h=function(){return!0};Xt.prototype.S=function(a){var e=this,t=this.t;t!==a&&a.e===void 0&&(a.x=t,this.t=a,t!==void 0?t.e=a:ta(function(){var n;(n=e.W)==null||n.call(e)}))};Xt.prototype.U=function(a){var e=this;if(this.t!==void 0){var t=a.e,n=a.x;t!==void 0&&(t.x=n,a.e=void 0),n!==void 0&&(n.e=t,a.x=void 0),a===this.t&&(this.t=n,n===void 0&&ta(function(){var i;(i=e.Z)==null||i.call(e)}))}};Xt.prototype.subscribe=function(a){var e=this;return ut(function(){var t=e.value;ta(function(){return a(t)})},{name:"sub"})};Xt.prototype.valueOf=function(){return this.value};Xt.prototype.toString=function(){return this.value+""};Xt.prototype.toJSON=function(){return this.value};Xt.prototype.peek=function(){var a=this;return ta(function(){return a.value})};Object.defineProperty(Xt.prototype,"value",{get:function(){var a=dx(this);return a!==void 0&&(a.i=this.i),this.v},set:function(a){if(a!==this.v){if(wc>100)throw new Error("Cycle detected");(function(t){Mi!==0&&wc===0&&t.l!==tp&&(t.l=tp,Cc={S:t,v:t.v,i:t.i,o:Cc})})(this),this.v=a,this.i++,Ic++,Mi++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{Ac()}}}});function _e(a,e){return new Xt(a,e)}function fx(a){for(var e=a.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function hx(a){for(var e=a.s;e!==void 0;e=e.n){var t=e.S.n;if(t!==void 0&&(e.r=t),e.S.n=e,e.i=-1,e.n===void 0){a.s=e;break}}}function px(a){for(var e=a.s,t=void 0;e!==void 0;){var n=e.p;e.i===-1?(e.S.U(e),n!==void 0&&(n.n=e.n),e.n!==void 0&&(e.n.p=n)):t=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=n}a.s=t}function eo(a,e){Xt.call(this,void 0,e),this.x=a,this.s=void 0,this.g=Ic-1,this.f=4}eo.prototype=new Xt;eo.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Ic))return!0;if(this.g=Ic,this.f|=1,this.i>0&&!fx(this))return this.f&=-2,!0;var a=Ct;try{hx(this),Ct=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(t){this.v=t,this.f|=16,this.i++}return Ct=a,px(this),this.f&=-2,!0};eo.prototype.S=function(a){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}Xt.prototype.S.call(this,a)};eo.prototype.U=function(a){if(this.t!==void 0&&(Xt.prototype.U.call(this,a),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};eo.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var a=this.t;a!==void 0;a=a.x)a.t.N()}};Object.defineProperty(eo.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var a=dx(this);if(this.h(),a!==void 0&&(a.i=this.i),16&this.f)throw this.v;return this.v}});function Xe(a,e){return new eo(a,e)}function mx(a){var e=a.j;if(a.j=void 0,typeof e=="function"){Mi++;var t=Ct;Ct=void 0;try{e()}catch(n){throw a.x=void 0,a.f&=-2,a.f|=8,ap(a),n}finally{Ct=t,Ac()}}}function ap(a){for(var e=a.s;e!==void 0;e=e.n)e.S.U(e);a.s=void 0,mx(a)}function CM(a){if(Ct!==this)throw new Error("Out-of-order effect");px(this),Ct=a,this.f&=-2;try{8&this.f&&ap(this)}finally{Ac()}}function Wo(a,e){this.x=a,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,il&&il.push(this)}Wo.prototype.c=function(){var a=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{a()}};Wo.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,mx(this),hx(this),Mi++;var a=Ct;return Ct=this,CM.bind(this,a)};Wo.prototype.N=function(){2&this.f||(this.f|=2,this.u=rl,rl=this)};Wo.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ap(this)};Wo.prototype.dispose=function(){this.d()};function ut(a,e){var t=new Wo(a,e);try{t.c()}catch(i){throw t.d(),i}var n=t.d.bind(t);return n[Symbol.dispose]=n,n}var np,qo,Tc,AM=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,gx=[],xx=[];ut(function(){np=this.N})();function to(a,e){Qe[a]=e.bind(null,Qe[a]||function(){})}function ol(a){if(Tc){var e=Tc;Tc=void 0,e()}Tc=a&&a.S()}function yx(a){var e=this,t=a.data,n=Ne(t);n.name="ReactiveDom",n.value=t;var i=or(function(){for(var s=e,l=e.__v;l=l.__;)if(l.__c){l.__c.__$f|=4;break}var u=Xe(function(){var d=n.value.value;return d===0?0:d===!0?"":d||""}),c=Xe(function(){return!Array.isArray(u.value)&&!Wh(u.value)}),f=ut(function(){if(this.N=vx,c.value){var d=u.value;s.__v&&s.__v.__e&&s.__v.__e.nodeType===3&&(s.__v.__e.data=d)}}),h=e.__$u.d;return e.__$u.d=function(){f(),h.call(this)},[c,u]},[]),r=i[0],o=i[1];return r.value?o.peek():o.value}yx.displayName="ReactiveTextNode";Object.defineProperties(Xt.prototype,{constructor:{configurable:!0,value:rr(We,null).constructor},type:{configurable:!0,value:yx},props:{configurable:!0,get:function(){var a=this;return{data:{get value(){return a.value}}}}},__b:{configurable:!0,value:1}});to("__b",function(a,e){if(ol(),qo=void 0,typeof e.type=="string"){var t,n=e.props;for(var i in n)if(i!=="children"){var r=n[i];r instanceof Xt&&(t||(e.__np=t={}),t[i]=r,n[i]=r.peek())}}a(e)});to("__r",function(a,e){if(a(e),e.type!==We){ol();var t,n=e.__c;n&&(n.__$f&=-2,(t=n.__$u)===void 0&&(n.__$u=t=(function(i,r){var o;return ut(function(){o=this},{name:r}),o.c=i,o})((function(i){return function(){var r;AM&&((r=this.y)==null||r.call(this)),i.__$f|=1,i.setState({})}})(n),typeof e.type=="function"?e.type.displayName||e.type.name:""))),qo=n,ol(t)}});to("__e",function(a,e,t,n){ol(),qo=void 0,a(e,t,n)});to("diffed",function(a,e){ol(),qo=void 0;var t;if(typeof e.type=="string"&&(t=e.__e)){var n=e.__np,i=e.props,r=t.U;if(r)for(var o in r){var s=r[o];s===void 0||n&&o in n||(s.d(),r[o]=void 0)}if(n){r||(r={},t.U=r);for(var l in n){var u=r[l],c=n[l];u===void 0?(u=TM(t,l,c,i),r[l]=u):u.o(c,i)}}}a(e)});function TM(a,e,t,n){var i=e in a&&a.ownerSVGElement===void 0,r=_e(t);return{o:function(o,s){r.value=o,n=s},d:ut(function(){this.N=vx;var o=r.value.value;n[e]!==o&&(n[e]=o,i?a[e]=o:o!=null&&(o!==!1||e[4]==="-")?a.setAttribute(e,o):a.removeAttribute(e))})}}to("unmount",function(a,e){if(typeof e.type=="string"){var t=e.__e;if(t){var n=t.U;if(n){t.U=void 0;for(var i in n){var r=n[i];r&&r.d()}}}var o=e.__np;if(o){var s=e.props;for(var l in o)s[l]=o[l]}e.__np=void 0}else{var u=e.__c;if(u){u.__$f|=8;var c=u.__$u;c&&(u.__$u=void 0,c.d());var f=u.__$m;if(f){u.__$m=void 0;for(var h;h=f.pop();)h[Symbol.dispose]&&h[Symbol.dispose]()}}}a(e)});to("__k",function(a){return ta(a)});to("__h",function(a,e,t,n){n<3&&(e.__$f|=2),a(e,t,n)});Go.prototype.shouldComponentUpdate=function(a,e){if(this.__R)return!0;var t=this.__$u,n=t&&t.s!==void 0;for(var i in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(n||r||4&this.__$f)||1&this.__$f)return!0}else if(!(n||4&this.__$f)||3&this.__$f)return!0;for(var o in a)if(o!=="__source"&&a[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in a))return!0;return!1};function Ne(a,e){return or(function(){return _e(a,e)},[])}function sl(a,e){var t=ot(a);return t.current=a,qo.__$f|=4,or(function(){return Xe(function(){return t.current()},e)},[])}var EM=typeof requestAnimationFrame>"u"?setTimeout:function(a){var e=function(){clearTimeout(t),cancelAnimationFrame(n),a()},t=setTimeout(e,35),n=requestAnimationFrame(e)},PM=function(a){queueMicrotask(function(){queueMicrotask(a)})};function RM(){Aa(function(){for(var a;a=gx.shift();)np.call(a)})}function DM(){gx.push(this)===1&&(Qe.requestAnimationFrame||EM)(RM)}function kM(){Aa(function(){for(var a;a=xx.shift();)np.call(a)})}function vx(){xx.push(this)===1&&(Qe.requestAnimationFrame||PM)(kM)}function Xo(a,e){var t=ot(a);t.current=a;var n=qo;Ba(function(){return ut(function(){if(this.N=DM,!(n&&8&n.__$f))return t.current()},e)},[])}var sr=class extends Error{data;constructor(e,t){super(e),this.data=t}};function tn(a){return a instanceof Error?a.message:String(a)}var FM=3e3,UM=1e3,Ec=class{connection=_e({state:"connecting",epoch:0});hello=_e(void 0);status=_e(void 0);socket;nextId=1;waiting=new Map;timer;connect(e,t){this.disconnect();let n=new WebSocket(e);this.socket=n,n.onopen=()=>this.greet(t),n.onmessage=i=>this.receive(JSON.parse(i.data)),n.onclose=()=>{this.disconnect(),this.enter("closed"),this.timer=window.setTimeout(()=>this.connect(e,t),UM)}}call(e,t){return new Promise((n,i)=>{let{state:r}=this.connection.peek();if(this.socket?.readyState!==WebSocket.OPEN||r!=="open"&&r!=="stalled"){i(new sr("The game is not connected."));return}this.send(e,t,o=>{o?o.error?i(new sr(o.error.message,o.error.data)):n(o.result):i(new sr("The connection was lost before the game answered."))})})}greet(e){this.send("hello",{token:e},t=>{t?.error?(this.disconnect(),this.connection.value={...this.connection.peek(),state:"refused",reason:t.error.message}):t&&(this.hello.value=t.result,this.connection.value={state:"open",epoch:this.connection.peek().epoch+1},this.expectStatus())})}send(e,t,n){let i=this.nextId++;this.waiting.set(i,n),this.socket?.send(JSON.stringify({jsonrpc:"2.0",id:i,method:e,params:t}))}receive(e){if(e.method==="status")JSON.stringify(e.params)!==JSON.stringify(this.status.peek())&&(this.status.value=e.params),this.connection.peek().state==="stalled"&&this.enter("open"),this.expectStatus();else if(e.id!==void 0){let t=this.waiting.get(e.id);this.waiting.delete(e.id),t?.(e)}}expectStatus(){clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.enter("stalled"),FM)}enter(e){let t=this.connection.peek();t.state!==e&&(this.connection.value={...t,state:e})}disconnect(){clearTimeout(this.timer),this.socket&&(this.socket.onopen=this.socket.onmessage=this.socket.onclose=null,this.socket.close(),this.socket=void 0);for(let e of this.waiting.values())e(void 0);this.waiting.clear()}};var Bt=new Ec,{connection:ao,hello:lr,status:aa}=Bt;function _x(){let a=()=>{let e=new URLSearchParams(location.hash.slice(1)).get("token")??"";Bt.connect(`ws://${location.host}/rpc`,e)};addEventListener("hashchange",a),a()}var Pc=Xe(()=>ao.value.epoch),Li=Xe(()=>["open","stalled"].includes(ao.value.state)),st=Xe(()=>aa.value?.editor),$t=Xe(()=>st.value!==void 0),Ue=_e(0),Sn=Xe(()=>aa.value?.worlds.find(({key:a})=>a===Ue.value)),an=Xe(()=>Sn.value?.kind),qn=Xe(()=>aa.value?.worlds.find(({kind:a})=>a==="play")?.key),et=Xe(()=>Li.value&&lr.value?.readOnly===!1),at=Xe(()=>et.value&&an.value==="editor"),wi=_e(0),nn=Xe(()=>Sn.value?.revision);ut(()=>{Ue.value=qn.value??0});ut(()=>{aa.value&&!Sn.value&&(Ue.value=aa.value.worlds[0]?.key??0)});var BM=250;function Xn(a,e){let t=_e(void 0),n=_e(void 0),i={key:"",version:"",time:0},r,o=!1,s,l=[];async function u(){if(clearTimeout(s),!r||o||r.key===i.key&&r.version===i.version)return;let h=r.key===i.key?i.time+BM-performance.now():0;if(h>0){s=window.setTimeout(u,h);return}let{params:d}=r;i={...r,time:performance.now()},o=!0;try{let g=await Bt.call(a,d);Aa(()=>{t.value={params:d,result:g},n.value=void 0,e.onAnswer?.(g,d)})}catch(g){Li.peek()&&(n.value=tn(g))}if(o=!1,!r||r.key===i.key)for(let g of l.splice(0))g();u()}function c(){let h=ut(()=>{let d=Li.value?e.params():void 0,g=JSON.stringify([Pc.value,e.version&&wi.value,d]);r=d&&{key:g,version:JSON.stringify([e.version?.()]),params:d},r||(i.key=""),ta(u)});return()=>{h(),r=void 0}}return{answer:t,error:n,start:c,settled:()=>new Promise(h=>o?l.push(h):h())}}function ur(a,e){let t=or(()=>Xn(a,e),[]);return Ba(t.start,[]),t}var Sx=Xn("classes",{params:()=>({})});Sx.start();var no=Xe(()=>Sx.answer.value?.result??[]),rp=_e(0),ll=Xn("content",{params:()=>({}),version:()=>[rp.value,st.value,st.value&&aa.value?.worlds[0]?.revision]});ll.start();var xa=Xe(()=>ll.answer.value?.result??{files:[],archetypes:[],objects:[]}),ip=[7320063,15902298,7524762,15761551,12033269,6279382,14929765,15306704,10735458,9411583,16092779,9422776];function Rc(a){let e=2166136261;for(let t=0;t<a.length;t++)e=Math.imul(e^a.charCodeAt(t),16777619);return ip[(e>>>8)%ip.length]??ip[0]}var OM={info:3e3,error:12e3},$o=_e([]);function op(a){$o.value=$o.peek().filter(e=>e!==a)}function rn(a,e){let t={kind:a,text:e},n=$o.peek().filter(i=>i.text!==e);$o.value=[...n.slice(-2),t],setTimeout(()=>op(t),OM[a])}async function Ut(a,e,t=Ue.peek()){let{created:n}=await Bt.call("edit",{world:t,label:a,edits:e});return wi.value++,n}async function Oa(a){await Bt.call("control",a),wi.value++}function Ke(a){return a.catch(e=>{rn("error",tn(e))})}function ul(a,e){return Ke(Ut(a,e))}function Ht(a,e){let t=`lifecycle.${a}`,n=_e(e);try{let i=JSON.parse(localStorage.getItem(t)??"null");i!==null&&typeof i==typeof e&&(n.value=i),ut(()=>localStorage.setItem(t,JSON.stringify(n.value)))}catch(i){console.warn(`The preference "${a}" is not kept.`,i)}return n}var Dc=Ht("dock.tab","Lifecycle"),Ci=Ht("dock.open",!0),$n=_e(void 0),kc=_e(0);function Ko(a){Dc.value=a,Ci.value=!0}function cl(a){queueMicrotask(()=>{let e=document.querySelector(`[data-panel="${a}"]`);(e?.querySelector("[data-main]")??e?.querySelector('[tabindex="0"], input, button'))?.focus()})}var Kn=64,bx=[],sp=_e(new Map);function lp(a){return sp.value.get(a)??bx}var mt=Xe(()=>lp(Ue.value)),ct=Xe(()=>mt.value.flatMap(a=>"actor"in a?[a.actor]:[]));function Ii(a){return Object.entries(a).flat().join(":")}function nt(a,e="replace"){let t=e==="replace"?[]:mt.peek(),n=new Map(t.map(i=>[Ii(i),i]));for(let i of a){let r=Ii(i);e==="toggle"&&n.has(r)?n.delete(r):n.set(r,i)}sp.value=new Map(sp.peek()).set(Ue.peek(),[...n.values()])}var cr=Xn("inspect",{params:()=>{let a=mt.value.slice(0,Kn);return a.length>0?{world:Ue.value,targets:a}:void 0},version:()=>nn.value,onAnswer:(a,e)=>{if(e.world!==Ue.peek()||a.length===e.targets.length)return;let t=new Set(e.targets.map(Ii));for(let{target:n}of a)t.delete(Ii(n));nt(mt.peek().filter(n=>!t.has(Ii(n))))}});cr.start();var la=Xe(()=>{let a=cr.answer.value;if(a?.params.world!==Ue.value)return bx;let e=new Set(mt.value.slice(0,Kn).map(Ii));return a.result.filter(({target:t})=>e.has(Ii(t)))}),io=_e([0,0,0]),Ai=_e(0),Fc=_e(void 0);var Mx=1e3;async function Yn(a,e=0,t=Number.POSITIVE_INFINITY){let n=[],i=Ue.peek();for(let r=e,o=t;r<o;r+=Mx){let s=Math.min(Mx,o-r),l=await Bt.call("outline",{...a,world:i,offset:r,limit:s});n.push(...l.rows),o=Math.min(o,l.total)}return n}async function dr(a,e=Ue.peek()){let t=[];for(let n=0;n<a.length;n+=Kn){let i=a.slice(n,n+Kn).map(r=>({actor:r}));t.push(...await Bt.call("inspect",{world:e,targets:i}))}return t}async function up(a){return(await Yn({search:a})).find(t=>t.name===a)?.actor?.id}function Lx(a){nt([{actor:a}]),Ai.value++}function Uc(a){return a.flatMap(({actor:e})=>e?[{actor:e.id}]:[])}var NM=8;async function zM(a){let e=lp(0).filter(n=>"actor"in n);if(e.length===0||e.length>NM)return;let t=[];for(let{name:n}of await Bt.call("inspect",{world:0,targets:e})){let i=Ue.peek()===a?await up(n):void 0;i!==void 0&&t.push({actor:i})}Ue.peek()===a&&mt.peek().length===0&&nt(t)}ut(()=>{let a=qn.value;a!==void 0&&ta(()=>Ke(zM(a)))});var dl="application/x-lifecycle-placeable",fl=_e(void 0);async function Yo(a,e){let t=[...e,0,0,0,1,1,1,1],n=async(s,l)=>nt(await Ut(s,[l]));if("prefab"in a){await Ke(n(`Place ${a.prefab}`,{op:"place",prefab:a.prefab,transform:t}));return}let i=s=>n(`Place ${a.class}`,{op:"spawn",class:a.class,transform:t,values:s}),o=[...xa.peek().archetypes,...no.peek()].find(({name:s})=>s===a.class)?.required??[];o.length>0?fl.value={class:a.class,required:o,spawn:i}:await Ke(i({}))}var oo=(...a)=>a.filter((e,t,n)=>!!e&&e.trim()!==""&&n.indexOf(e)===t).join(" ").trim();var wx=a=>a?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function Cx(a,e,t=[]){if(e==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:wx(a),size:24,node:e,...t.length>0?{aliases:t}:{}}}var Ix=a=>{let e="",t=!1;for(let n of a){if(n==="-"||n==="_"||n<=" "){t=e.length>0;continue}e.length===0?e+=n.toLowerCase():e+=t?n.toUpperCase():n,t=!1}return e};var Ax=a=>{let e=Ix(a);return e.charAt(0).toUpperCase()+e.slice(1)};var fr={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function cp(a){return a!=null}function Tx(a,e={}){let t=e.attributeNames??{},n=h=>t[h]??h,i=a.size??a.width??fr.width,r=a.size??a.height??fr.height,o=a.aliases?.filter(h=>typeof h=="string"&&h.trim()!=="").map(h=>`lucide-${h}`)??[],s=[...a.name?[`lucide-${a.name}`]:[],...o],l=e.className?.split(" ").filter(Boolean)??[],u=e.includeDefaultClasses===!1?oo(...l):oo("lucide",...s,...l),c=e.absoluteStrokeWidth?Number(e.strokeWidth??fr["stroke-width"])*Number(a.size??a.width??fr.width)/Number(e.size??e.width??fr.width):e.strokeWidth??fr["stroke-width"];return["svg",{...Object.entries(fr).reduce((h,[d,g])=>(h[n(d)]=g,h),{}),..."color"in e&&e.color&&{[n("stroke")]:e.color},..."size"in e&&cp(e.size)&&{[n("width")]:e.size,[n("height")]:e.size},..."width"in e&&cp(e.width)&&{[n("width")]:e.width},..."height"in e&&cp(e.height)&&{[n("height")]:e.height},[n("stroke-width")]:c,...u&&{[n("class")]:u},[n("viewBox")]:`0 0 ${i} ${r}`,...e.hasA11yProp===!1?{[n("aria-hidden")]:"true"}:{},..."attributes"in e&&e.attributes},a.node.map(h=>{let[d,g,v]=h,m=e.nonScalingStroke?{[n("vector-effect")]:"non-scaling-stroke",...g}:g;return v?[d,m,v]:[d,m]})]}var Ex=a=>{for(let e in a)if(e.startsWith("aria-")||e==="role"||e==="title")return!0;return!1};var HM=_c({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var Px=()=>Lc(HM);var Rx=({color:a,size:e,width:t,height:n,strokeWidth:i,absoluteStrokeWidth:r,nonScalingStroke:o,children:s,iconNode:l=[],icon:u={node:l,aliases:[],size:24},class:c="",...f})=>{let{size:h=24,strokeWidth:d=2,absoluteStrokeWidth:g=!1,nonScalingStroke:v=!1,color:m="currentColor",class:x=""}=Px()??{},[b,I,L=[]]=Tx(u,{color:a??m,width:t??e??h,height:n??e??h,strokeWidth:i??d,absoluteStrokeWidth:r??g,nonScalingStroke:o??v,className:oo(x,c),hasA11yProp:!!s||Ex(f),attributes:f});return rr(b,{...I},[...L.map(([A,w])=>rr(A,w)),...Kh(s)])};function z(a,e,t=[]){let n=typeof a=="string"?Cx(a,e,t):a,i=({class:r="",className:o="",children:s,...l})=>rr(Rx,{...l,icon:n,class:oo(r,o)},s);return n.name&&(i.displayName=Ax(n.name)),i}var Dx={name:"activity",size:24,node:[["path",{d:"M22 12h-2.48a2 2 0 0 0-1.93 1.46l-2.35 8.36a.25.25 0 0 1-.48 0L9.24 2.18a.25.25 0 0 0-.48 0l-2.35 8.36A2 2 0 0 1 4.49 12H2",key:"169zse"}]]};Dx.node;var Ti=z(Dx);var kx={name:"archive-arrow-up",size:24,node:[["rect",{width:"20",height:"5",x:"2",y:"3",rx:"1",key:"1wp1u1"}],["path",{d:"M4 8v11a2 2 0 0 0 2 2h2",key:"tvwodi"}],["path",{d:"M20 8v11a2 2 0 0 1-2 2h-2",key:"1gkqxj"}],["path",{d:"m9 15 3-3 3 3",key:"1pd0qc"}],["path",{d:"M12 12v9",key:"192myk"}]],aliases:["archive-restore"]};kx.node;var hr=z(kx);var Fx={name:"arrow-down",size:24,node:[["path",{d:"M12 5v14",key:"s699le"}],["path",{d:"m19 12-7 7-7-7",key:"1idqje"}]]};Fx.node;var so=z(Fx);var Ux={name:"arrow-right",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"m12 5 7 7-7 7",key:"xquz4c"}]]};Ux.node;var hl=z(Ux);var Bx={name:"arrow-up-from-line",size:24,node:[["path",{d:"m18 9-6-6-6 6",key:"kcunyi"}],["path",{d:"M12 3v14",key:"7cf3v8"}],["path",{d:"M5 21h14",key:"11awu3"}]]};Bx.node;var lo=z(Bx);var Ox={name:"arrow-up",size:24,node:[["path",{d:"m5 12 7-7 7 7",key:"hav0vg"}],["path",{d:"M12 19V5",key:"x0mq9r"}]]};Ox.node;var pl=z(Ox);var Nx={name:"ban",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"M4.929 4.929 19.07 19.071",key:"196cmz"}]]};Nx.node;var ml=z(Nx);var zx={name:"box",size:24,node:[["path",{d:"M21 8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73l7 4a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16Z",key:"hh9hay"}],["path",{d:"m3.3 7 8.7 5 8.7-5",key:"g66t2b"}],["path",{d:"M12 22V12",key:"d0xqtd"}]]};zx.node;var bn=z(zx);var Hx={name:"braces",size:24,node:[["path",{d:"M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1",key:"ezmyqa"}],["path",{d:"M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1",key:"e1hn23"}]],aliases:["curly-braces"]};Hx.node;var pr=z(Hx);var Vx={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};Vx.node;var gl=z(Vx);var Gx={name:"chevron-down",size:24,node:[["path",{d:"m6 9 6 6 6-6",key:"qrunsl"}]]};Gx.node;var Ei=z(Gx);var Wx={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};Wx.node;var Pi=z(Wx);var qx={name:"chevron-up",size:24,node:[["path",{d:"m18 15-6-6-6 6",key:"153udz"}]]};qx.node;var xl=z(qx);var Xx={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};Xx.node;var yl=z(Xx);var $x={name:"circle-check",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"m16 9-5.5 5.5L8 12",key:"xofnsj"}]],aliases:["check-circle-2"]};$x.node;var Zn=z($x);var Kx={name:"circle-exclamation-point",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12",key:"1pkeuh"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16",key:"4dfq90"}]],aliases:["alert-circle","circle-alert"]};Kx.node;var Na=z(Kx);var Yx={name:"clipboard-paste",size:24,node:[["path",{d:"M11 14h10",key:"1w8e9d"}],["path",{d:"M16 4h2a2 2 0 0 1 2 2v1.344",key:"1e62lh"}],["path",{d:"m17 18 4-4-4-4",key:"z2g111"}],["path",{d:"M8 4H6a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h12a2 2 0 0 0 1.793-1.113",key:"bjbb7m"}],["rect",{x:"8",y:"2",width:"8",height:"4",rx:"1",key:"ublpy"}]]};Yx.node;var vl=z(Yx);var Zx={name:"cog",size:24,node:[["path",{d:"M11 10.27 7 3.34",key:"16pf9h"}],["path",{d:"m11 13.73-4 6.93",key:"794ttg"}],["path",{d:"M12 22v-2",key:"1osdcq"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M14 12h8",key:"4f43i9"}],["path",{d:"m17 20.66-1-1.73",key:"eq3orb"}],["path",{d:"m17 3.34-1 1.73",key:"2wel8s"}],["path",{d:"M2 12h2",key:"1t8f8n"}],["path",{d:"m20.66 17-1.73-1",key:"sg0v6f"}],["path",{d:"m20.66 7-1.73 1",key:"1ow05n"}],["path",{d:"m3.34 17 1.73-1",key:"nuk764"}],["path",{d:"m3.34 7 1.73 1",key:"1ulond"}],["circle",{cx:"12",cy:"12",r:"2",key:"1c9p78"}],["circle",{cx:"12",cy:"12",r:"8",key:"46899m"}]]};Zx.node;var _l=z(Zx);var Jx={name:"command",size:24,node:[["path",{d:"M15 6v12a3 3 0 1 0 3-3H6a3 3 0 1 0 3 3V6a3 3 0 1 0-3 3h12a3 3 0 1 0-3-3",key:"11bfej"}]]};Jx.node;var Sl=z(Jx);var jx={name:"copy-plus",size:24,node:[["line",{x1:"15",x2:"15",y1:"12",y2:"18",key:"1p7wdc"}],["line",{x1:"12",x2:"18",y1:"15",y2:"15",key:"1nscbv"}],["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2",key:"17jyea"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2",key:"zix9uf"}]]};jx.node;var uo=z(jx);var Qx={name:"copy",size:24,node:[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2",key:"17jyea"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2",key:"zix9uf"}]]};Qx.node;var co=z(Qx);var e0={name:"cpu",size:24,node:[["path",{d:"M12 20v2",key:"1lh1kg"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M17 20v2",key:"1rnc9c"}],["path",{d:"M17 2v2",key:"11trls"}],["path",{d:"M2 12h2",key:"1t8f8n"}],["path",{d:"M2 17h2",key:"7oei6x"}],["path",{d:"M2 7h2",key:"asdhe0"}],["path",{d:"M20 12h2",key:"1q8mjw"}],["path",{d:"M20 17h2",key:"1fpfkl"}],["path",{d:"M20 7h2",key:"1o8tra"}],["path",{d:"M7 20v2",key:"4gnj0m"}],["path",{d:"M7 2v2",key:"1i4yhu"}],["rect",{x:"4",y:"4",width:"16",height:"16",rx:"2",key:"1vbyd7"}],["rect",{x:"8",y:"8",width:"8",height:"8",rx:"1",key:"z9xiuo"}]]};e0.node;var fo=z(e0);var t0={name:"database",size:24,node:[["ellipse",{cx:"12",cy:"5",rx:"9",ry:"3",key:"msslwz"}],["path",{d:"M3 5V19A9 3 0 0 0 21 19V5",key:"1wlel7"}],["path",{d:"M3 12A9 3 0 0 0 21 12",key:"mv7ke4"}]]};t0.node;var on=z(t0);var a0={name:"eraser",size:24,node:[["path",{d:"M21 21H8a2 2 0 0 1-1.42-.587l-3.994-3.999a2 2 0 0 1 0-2.828l10-10a2 2 0 0 1 2.829 0l5.999 6a2 2 0 0 1 0 2.828L12.834 21",key:"g5wo59"}],["path",{d:"m5.082 11.09 8.828 8.828",key:"1wx5vj"}]]};a0.node;var bl=z(a0);var n0={name:"eye",size:24,node:[["path",{d:"M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0",key:"1nclc0"}],["circle",{cx:"12",cy:"12",r:"3",key:"1v7zrd"}]]};n0.node;var Ml=z(n0);var i0={name:"file-exclamation-point",size:24,node:[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z",key:"1oefj6"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["file-warning"]};i0.node;var mr=z(i0);var r0={name:"file-plus",size:24,node:[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z",key:"1oefj6"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5",key:"wfsgrz"}],["path",{d:"M9 15h6",key:"cctwl0"}],["path",{d:"M12 18v-6",key:"17g6i2"}]]};r0.node;var Ll=z(r0);var o0={name:"focus",size:24,node:[["circle",{cx:"12",cy:"12",r:"3",key:"1v7zrd"}],["path",{d:"M3 7V5a2 2 0 0 1 2-2h2",key:"aa7l1z"}],["path",{d:"M17 3h2a2 2 0 0 1 2 2v2",key:"4qcy5o"}],["path",{d:"M21 17v2a2 2 0 0 1-2 2h-2",key:"6vwrx8"}],["path",{d:"M7 21H5a2 2 0 0 1-2-2v-2",key:"ioqczr"}]]};o0.node;var ho=z(o0);var s0={name:"folder-input",size:24,node:[["path",{d:"M2 9V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H20a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-1",key:"fm4g5t"}],["path",{d:"M2 13h10",key:"pgb2dq"}],["path",{d:"m9 16 3-3-3-3",key:"6m91ic"}]]};s0.node;var wl=z(s0);var l0={name:"folder-open",size:24,node:[["path",{d:"m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2",key:"usdka0"}]]};l0.node;var Ri=z(l0);var u0={name:"folder-x",size:24,node:[["path",{d:"M20 20a2 2 0 0 0 2-2V8a2 2 0 0 0-2-2h-7.9a2 2 0 0 1-1.69-.9L9.6 3.9A2 2 0 0 0 7.93 3H4a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2Z",key:"1kt360"}],["path",{d:"m9.5 10.5 5 5",key:"ra9qjz"}],["path",{d:"m14.5 10.5-5 5",key:"l2rkpq"}]]};u0.node;var Cl=z(u0);var c0={name:"folder",size:24,node:[["path",{d:"M20 20a2 2 0 0 0 2-2V8a2 2 0 0 0-2-2h-7.9a2 2 0 0 1-1.69-.9L9.6 3.9A2 2 0 0 0 7.93 3H4a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2Z",key:"1kt360"}]]};c0.node;var Il=z(c0);var d0={name:"funnel",size:24,node:[["path",{d:"M10 20a1 1 0 0 0 .553.895l2 1A1 1 0 0 0 14 21v-7a2 2 0 0 1 .517-1.341L21.74 4.67A1 1 0 0 0 21 3H3a1 1 0 0 0-.742 1.67l7.225 7.989A2 2 0 0 1 10 14z",key:"sc7q7i"}]],aliases:["filter"]};d0.node;var gr=z(d0);var f0={name:"gamepad-2",size:24,node:[["line",{x1:"6",x2:"10",y1:"11",y2:"11",key:"1gktln"}],["line",{x1:"8",x2:"8",y1:"9",y2:"13",key:"qnk9ow"}],["line",{x1:"15",x2:"15.01",y1:"12",y2:"12",key:"krot7o"}],["line",{x1:"18",x2:"18.01",y1:"10",y2:"10",key:"1lcuu1"}],["path",{d:"M17.32 5H6.68a4 4 0 0 0-3.978 3.59c-.006.052-.01.101-.017.152C2.604 9.416 2 14.456 2 16a3 3 0 0 0 3 3c1 0 1.5-.5 2-1l1.414-1.414A2 2 0 0 1 9.828 16h4.344a2 2 0 0 1 1.414.586L17 18c.5.5 1 1 2 1a3 3 0 0 0 3-3c0-1.545-.604-6.584-.685-7.258-.007-.05-.011-.1-.017-.151A4 4 0 0 0 17.32 5z",key:"mfqc10"}]]};f0.node;var Al=z(f0);var h0={name:"gauge",size:24,node:[["path",{d:"m12 14 4-4",key:"9kzdfg"}],["path",{d:"M3.34 19a10 10 0 1 1 17.32 0",key:"19p75a"}]]};h0.node;var Tl=z(h0);var p0={name:"globe",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"M12 2a14.5 14.5 0 0 0 0 20 14.5 14.5 0 0 0 0-20",key:"13o1zl"}],["path",{d:"M2 12h20",key:"9i4pu4"}]]};p0.node;var po=z(p0);var m0={name:"grid-3x3",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M3 9h18",key:"1pudct"}],["path",{d:"M3 15h18",key:"5xshup"}],["path",{d:"M9 3v18",key:"fh3hqa"}],["path",{d:"M15 3v18",key:"14nvp0"}]],aliases:["grid","grid-3-x-3"]};m0.node;var Mn=z(m0);var g0={name:"import",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m8 11 4 4 4-4",key:"1dohi6"}],["path",{d:"M8 5H4a2 2 0 0 0-2 2v10a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-4",key:"1ywtjm"}]]};g0.node;var mo=z(g0);var x0={name:"key-round",size:24,node:[["path",{d:"M2.586 17.414A2 2 0 0 0 2 18.828V21a1 1 0 0 0 1 1h3a1 1 0 0 0 1-1v-1a1 1 0 0 1 1-1h1a1 1 0 0 0 1-1v-1a1 1 0 0 1 1-1h.172a2 2 0 0 0 1.414-.586l.814-.814a6.5 6.5 0 1 0-4-4z",key:"1s6t7t"}],["circle",{cx:"16.5",cy:"7.5",r:".5",fill:"currentColor",key:"w0ekpg"}]]};x0.node;var El=z(x0);var y0={name:"keyboard",size:24,node:[["path",{d:"M10 8h.01",key:"1r9ogq"}],["path",{d:"M12 12h.01",key:"1mp3jc"}],["path",{d:"M14 8h.01",key:"1primd"}],["path",{d:"M16 12h.01",key:"1l6xoz"}],["path",{d:"M18 8h.01",key:"emo2bl"}],["path",{d:"M6 8h.01",key:"x9i8wu"}],["path",{d:"M7 16h10",key:"wp8him"}],["path",{d:"M8 12h.01",key:"czm47f"}],["rect",{width:"20",height:"16",x:"2",y:"4",rx:"2",key:"18n3k1"}]]};y0.node;var go=z(y0);var v0={name:"layers",size:24,node:[["path",{d:"M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z",key:"zw3jo"}],["path",{d:"M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12",key:"1wduqc"}],["path",{d:"M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17",key:"kqbvx6"}]],aliases:["layers-3"]};v0.node;var Jn=z(v0);var _0={name:"link",size:24,node:[["path",{d:"M10 13a5 5 0 0 0 7.54.54l3-3a5 5 0 0 0-7.07-7.07l-1.72 1.71",key:"1cjeqo"}],["path",{d:"M14 11a5 5 0 0 0-7.54-.54l-3 3a5 5 0 0 0 7.07 7.07l1.71-1.71",key:"19qd67"}]]};_0.node;var Pl=z(_0);var S0={name:"list-checks",size:24,node:[["path",{d:"M13 5h8",key:"a7qcls"}],["path",{d:"M13 12h8",key:"h98zly"}],["path",{d:"M13 19h8",key:"c3s6r1"}],["path",{d:"m3 17 2 2 4-4",key:"1jhpwq"}],["path",{d:"m3 7 2 2 4-4",key:"1obspn"}]]};S0.node;var Rl=z(S0);var b0={name:"list-tree",size:24,node:[["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M13 12h8",key:"h98zly"}],["path",{d:"M13 19h8",key:"c3s6r1"}],["path",{d:"M3 10a2 2 0 0 0 2 2h3",key:"1npucw"}],["path",{d:"M3 5v12a2 2 0 0 0 2 2h3",key:"x1gjn2"}]]};b0.node;var Dl=z(b0);var M0={name:"loader-circle",size:24,node:[["path",{d:"M21 12a9 9 0 1 1-6.219-8.56",key:"13zald"}]],aliases:["loader-2"]};M0.node;var jn=z(M0);var L0={name:"lock",size:24,node:[["rect",{width:"18",height:"11",x:"3",y:"11",rx:"2",ry:"2",key:"1w4ew1"}],["path",{d:"M7 11V7a5 5 0 0 1 10 0v4",key:"fwvmzm"}]]};L0.node;var kl=z(L0);var w0={name:"magnet",size:24,node:[["path",{d:"m12 15 4 4",key:"lnac28"}],["path",{d:"M2.352 10.648a1.205 1.205 0 0 0 0 1.704l2.296 2.296a1.205 1.205 0 0 0 1.704 0l6.029-6.029a1 1 0 1 1 3 3l-6.029 6.029a1.205 1.205 0 0 0 0 1.704l2.296 2.296a1.205 1.205 0 0 0 1.704 0l6.365-6.367A1 1 0 0 0 8.716 4.282z",key:"nlhkjb"}],["path",{d:"m5 8 4 4",key:"j6kj7e"}]]};w0.node;var Fl=z(w0);var C0={name:"mouse-pointer-click",size:24,node:[["path",{d:"M14 4.1 12 6",key:"ita8i4"}],["path",{d:"m5.1 8-2.9-.8",key:"1go3kf"}],["path",{d:"m6 12-1.9 2",key:"mnht97"}],["path",{d:"M7.2 2.2 8 5.1",key:"1cfko1"}],["path",{d:"M9.037 9.69a.498.498 0 0 1 .653-.653l11 4.5a.5.5 0 0 1-.074.949l-4.349 1.041a1 1 0 0 0-.74.739l-1.04 4.35a.5.5 0 0 1-.95.074z",key:"s0h3yz"}]]};C0.node;var Ul=z(C0);var I0={name:"move",size:24,node:[["path",{d:"M12 2v20",key:"t6zp3m"}],["path",{d:"m15 19-3 3-3-3",key:"11eu04"}],["path",{d:"m19 9 3 3-3 3",key:"1mg7y2"}],["path",{d:"M2 12h20",key:"9i4pu4"}],["path",{d:"m5 9-3 3 3 3",key:"j64kie"}],["path",{d:"m9 5 3-3 3 3",key:"l8vdw6"}]]};I0.node;var Bl=z(I0);var A0={name:"package",size:24,node:[["path",{d:"M11 21.73a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16V8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73z",key:"1a0edw"}],["path",{d:"M12 22V12",key:"d0xqtd"}],["polyline",{points:"3.29 7 12 12 20.71 7",key:"ousv84"}],["path",{d:"m7.5 4.27 9 5.15",key:"1c824w"}]]};A0.node;var sn=z(A0);var T0={name:"panel-bottom",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M3 15h18",key:"5xshup"}]]};T0.node;var Ol=z(T0);var E0={name:"pause",size:24,node:[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1",key:"kaeet6"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1",key:"1wsw3u"}]]};E0.node;var Nl=z(E0);var P0={name:"pencil",size:24,node:[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}],["path",{d:"m15 5 4 4",key:"1mk7zo"}]]};P0.node;var xo=z(P0);var R0={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};R0.node;var zl=z(R0);var D0={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};D0.node;var ya=z(D0);var k0={name:"puzzle",size:24,node:[["path",{d:"M15.39 4.39a1 1 0 0 0 1.68-.474 2.5 2.5 0 1 1 3.014 3.015 1 1 0 0 0-.474 1.68l1.683 1.682a2.414 2.414 0 0 1 0 3.414L19.61 15.39a1 1 0 0 1-1.68-.474 2.5 2.5 0 1 0-3.014 3.015 1 1 0 0 1 .474 1.68l-1.683 1.682a2.414 2.414 0 0 1-3.414 0L8.61 19.61a1 1 0 0 0-1.68.474 2.5 2.5 0 1 1-3.014-3.015 1 1 0 0 0 .474-1.68l-1.683-1.682a2.414 2.414 0 0 1 0-3.414L4.39 8.61a1 1 0 0 1 1.68.474 2.5 2.5 0 1 0 3.014-3.015 1 1 0 0 1-.474-1.68l1.683-1.682a2.414 2.414 0 0 1 3.414 0z",key:"w46dr5"}]]};k0.node;var Hl=z(k0);var F0={name:"radio",size:24,node:[["path",{d:"M16.247 7.761a6 6 0 0 1 0 8.478",key:"1fwjs5"}],["path",{d:"M19.075 4.933a10 10 0 0 1 0 14.134",key:"ehdyv1"}],["path",{d:"M4.925 19.067a10 10 0 0 1 0-14.134",key:"1q22gi"}],["path",{d:"M7.753 16.239a6 6 0 0 1 0-8.478",key:"r2q7qm"}],["circle",{cx:"12",cy:"12",r:"2",key:"1c9p78"}]]};F0.node;var Vl=z(F0);var U0={name:"redo-2",size:24,node:[["path",{d:"m15 14 5-5-5-5",key:"12vg1m"}],["path",{d:"M20 9H9.5A5.5 5.5 0 0 0 4 14.5A5.5 5.5 0 0 0 9.5 20H13",key:"6uklza"}]]};U0.node;var Gl=z(U0);var B0={name:"rotate-ccw",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}]]};B0.node;var Qn=z(B0);var O0={name:"rotate-cw",size:24,node:[["path",{d:"M21 12a9 9 0 1 1-9-9c2.52 0 4.93 1 6.74 2.74L21 8",key:"1p45f6"}],["path",{d:"M21 3v5h-5",key:"1q7to0"}]]};O0.node;var Wl=z(O0);var N0={name:"save",size:24,node:[["path",{d:"M15.2 3a2 2 0 0 1 1.4.6l3.8 3.8a2 2 0 0 1 .6 1.4V19a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z",key:"1c8476"}],["path",{d:"M17 21v-7a1 1 0 0 0-1-1H8a1 1 0 0 0-1 1v7",key:"1ydtos"}],["path",{d:"M7 3v4a1 1 0 0 0 1 1h7",key:"t51u73"}]]};N0.node;var ql=z(N0);var z0={name:"scaling",size:24,node:[["path",{d:"M12 3H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h14a2 2 0 0 0 2-2v-7",key:"1m0v6g"}],["path",{d:"M14 15H9v-5",key:"pi4jk9"}],["path",{d:"M16 3h5v5",key:"1806ms"}],["path",{d:"M21 3 9 15",key:"15kdhq"}]]};z0.node;var Xl=z(z0);var H0={name:"scissors",size:24,node:[["circle",{cx:"6",cy:"6",r:"3",key:"1lh9wr"}],["path",{d:"M8.12 8.12 12 12",key:"1alkpv"}],["path",{d:"M20 4 8.12 15.88",key:"xgtan2"}],["circle",{cx:"6",cy:"18",r:"3",key:"fqmcym"}],["path",{d:"M14.8 14.8 20 20",key:"ptml3r"}]]};H0.node;var $l=z(H0);var V0={name:"search-x",size:24,node:[["path",{d:"m13.5 8.5-5 5",key:"1cs55j"}],["path",{d:"m8.5 8.5 5 5",key:"a8mexj"}],["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}],["path",{d:"m21 21-4.3-4.3",key:"1qie3q"}]]};V0.node;var yo=z(V0);var G0={name:"search",size:24,node:[["path",{d:"m21 21-4.34-4.34",key:"14j7rj"}],["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}]]};G0.node;var Di=z(G0);var W0={name:"shapes",size:24,node:[["path",{d:"M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z",key:"1bo67w"}],["rect",{x:"3",y:"14",width:"7",height:"7",rx:"1",key:"1bkyp8"}],["circle",{cx:"17.5",cy:"17.5",r:"3.5",key:"w3z12y"}]]};W0.node;var ln=z(W0);var q0={name:"sliders-horizontal",size:24,node:[["path",{d:"M10 5H3",key:"1qgfaw"}],["path",{d:"M12 19H3",key:"yhmn1j"}],["path",{d:"M14 3v4",key:"1sua03"}],["path",{d:"M16 17v4",key:"1q0r14"}],["path",{d:"M21 12h-9",key:"1o4lsq"}],["path",{d:"M21 19h-5",key:"1rlt1p"}],["path",{d:"M21 5h-7",key:"1oszz2"}],["path",{d:"M8 10v4",key:"tgpxqk"}],["path",{d:"M8 12H3",key:"a7s4jb"}]]};q0.node;var vo=z(q0);var X0={name:"square-dashed-mouse-pointer",size:24,node:[["path",{d:"M12.034 12.681a.498.498 0 0 1 .647-.647l9 3.5a.5.5 0 0 1-.033.943l-3.444 1.068a1 1 0 0 0-.66.66l-1.067 3.443a.5.5 0 0 1-.943.033z",key:"xwnzip"}],["path",{d:"M5 3a2 2 0 0 0-2 2",key:"y57alp"}],["path",{d:"M19 3a2 2 0 0 1 2 2",key:"18rm91"}],["path",{d:"M5 21a2 2 0 0 1-2-2",key:"sbafld"}],["path",{d:"M9 3h1",key:"1yesri"}],["path",{d:"M9 21h2",key:"1qve2z"}],["path",{d:"M14 3h1",key:"1ec4yj"}],["path",{d:"M3 9v1",key:"1r0deq"}],["path",{d:"M21 9v2",key:"p14lih"}],["path",{d:"M3 14v1",key:"vnatye"}]],aliases:["mouse-pointer-square-dashed"]};X0.node;var xr=z(X0);var $0={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};$0.node;var Kl=z($0);var K0={name:"step-forward",size:24,node:[["path",{d:"M10.029 4.285A2 2 0 0 0 7 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z",key:"1ystz2"}],["path",{d:"M3 4v16",key:"1ph11n"}]]};K0.node;var Yl=z(K0);var Y0={name:"terminal",size:24,node:[["path",{d:"M12 19h8",key:"baeox8"}],["path",{d:"m4 17 6-6-6-6",key:"1yngyt"}]]};Y0.node;var Zl=z(Y0);var Z0={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};Z0.node;var Ta=z(Z0);var J0={name:"triangle-exclamation-point",size:24,node:[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3",key:"wmoenq"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["alert-triangle","triangle-alert"]};J0.node;var za=z(J0);var j0={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};j0.node;var _o=z(j0);var Q0={name:"unplug",size:24,node:[["path",{d:"m19 5 3-3",key:"yk6iyv"}],["path",{d:"m2 22 3-3",key:"19mgm9"}],["path",{d:"M6.3 20.3a2.4 2.4 0 0 0 3.4 0L12 18l-6-6-2.3 2.3a2.4 2.4 0 0 0 0 3.4Z",key:"goz73y"}],["path",{d:"M7.5 13.5 10 11",key:"7xgeeb"}],["path",{d:"M10.5 16.5 13 14",key:"10btkg"}],["path",{d:"m12 6 6 6 2.3-2.3a2.4 2.4 0 0 0 0-3.4l-2.6-2.6a2.4 2.4 0 0 0-3.4 0Z",key:"1snsnr"}]]};Q0.node;var Zo=z(Q0);var ey={name:"unlink",size:24,node:[["path",{d:"m18.84 12.25 1.72-1.71h-.02a5.004 5.004 0 0 0-.12-7.07 5.006 5.006 0 0 0-6.95 0l-1.72 1.71",key:"yqzxt4"}],["path",{d:"m5.17 11.75-1.71 1.71a5.004 5.004 0 0 0 .12 7.07 5.006 5.006 0 0 0 6.95 0l1.71-1.71",key:"4qinb0"}],["line",{x1:"8",x2:"8",y1:"2",y2:"5",key:"1041cp"}],["line",{x1:"2",x2:"5",y1:"8",y2:"8",key:"14m1p5"}],["line",{x1:"16",x2:"16",y1:"19",y2:"22",key:"rzdirn"}],["line",{x1:"19",x2:"22",y1:"16",y2:"16",key:"ox905f"}]]};ey.node;var Jl=z(ey);var ty={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};ty.node;var Ha=z(ty);function It(a,e){return`${a.toLocaleString("en")} ${e}${a===1?"":"s"}`}function ei(a){return a>=1e3?`${(a/1e3).toFixed(a>=1e5?0:2)} ms`:`${a.toFixed(a>=10?0:1)} \xB5s`}function ay(a){return a>=1<<20?`${(a/(1<<20)).toFixed(1)} MiB`:a>=1024?`${(a/1024).toFixed(1)} KiB`:`${a} B`}function Ea(a){return dp(a.replaceAll("_"," ").trim())}function dp(a){return a.charAt(0).toUpperCase()+a.slice(1)}function va(a,...e){let t=e.join(" ").toLowerCase();return a.toLowerCase().split(/\s+/).every(n=>t.includes(n))}function ti(a,e,t){return Math.max(e,Math.min(t,a))}function yt(...a){return a.filter(Boolean).join(" ")}function Ln(a,e){let t=new Map;for(let n of a){let i=e(n),r=t.get(i);r?r.push(n):t.set(i,[n])}return t}function wn(a,e){let t=new Set(a);return t.delete(e)||t.add(e),t}var VM=Symbol.for("pv"),GM=0;function p(a,e,t,n,i,r){e||(e={});var o,s,l=e;if("ref"in l&&typeof a!="function")for(s in l={},e)s=="ref"?o=e[s]:l[s]=e[s];var u={type:a,props:l,key:t,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:VM,__v:--GM,__i:-1,__u:0};return(i||r)&&(u.__source=i,u.__self=r),Qe.vnode&&Qe.vnode(u),u}function gt(a){return p("button",{type:"button",class:yt("icon-button",a.class),"aria-label":a.label,"aria-pressed":a.pressed,title:a.hint?`${a.label} (${a.hint})`:a.label,disabled:a.disabled,onClick:e=>a.onClick(e.currentTarget),children:p(a.icon,{})})}function Pa({text:a,label:e,hint:t,onLeave:n}){return p("div",{class:"search-box",children:[p(Di,{}),p("input",{type:"search","aria-label":e,placeholder:e,title:t,spellcheck:!1,value:a.value,onInput:i=>{a.value=i.currentTarget.value},onKeyDown:i=>{n&&(i.key==="ArrowDown"||i.key==="Enter")&&(i.preventDefault(),n())}}),a.value&&p(gt,{icon:Ha,label:"Clear the search",onClick:()=>a.value=""})]})}function WM(a){return`#${Rc(a).toString(16).padStart(6,"0")}`}function Ra({name:a,icon:e}){let t=WM(a);return e?p(e,{color:t}):p("span",{class:"swatch",style:{color:t}})}function yr({open:a}){return a?p(Ei,{class:"muted"}):p(Pi,{class:"muted"})}function Et(a){return p("div",{class:"empty",children:[p(a.icon,{}),p("strong",{children:a.title}),a.children&&p("p",{children:a.children})]})}function Da({error:a}){return a?p("div",{class:"empty failed",role:"alert",children:[p(Na,{}),p("p",{children:p(Cn,{text:a})})]}):p("div",{class:"empty loading",children:[p(jn,{}),p("p",{children:"Loading\u2026"})]})}function un(a,e,t,n=10){let r={ArrowDown:e+1,ArrowUp:e-1,PageDown:e+n,PageUp:e-n,Home:0,End:t-1}[a];return r===void 0||t===0?void 0:Math.max(0,Math.min(t-1,r))}function vr(a){a?.scrollIntoView({block:"nearest"})}function Cn({text:a}){return dp(a).split(/`([^`\n]+)`/).map((e,t)=>t%2===1?p("code",{children:e},t):e)}var jl=_e([]),qM=0;function In(a){let e=qM++;return new Promise(t=>{let n=i=>{jl.value=jl.peek().filter(r=>r.id!==e),queueMicrotask(()=>t(i))};jl.value=[...jl.peek(),{id:e,view:a(n)}]})}function ny(){return jl.value.map(({id:a,view:e})=>p(We,{children:e},a))}function Jo({label:a,anchor:e,light:t,onClose:n,children:i,class:r}){let o=ot(null);return Tt(()=>{let s=o.current;if(s)return s.showModal(),e&&XM(s,e),()=>s.close()},[]),p("dialog",{ref:o,class:r,"aria-label":a,onCancel:s=>{s.preventDefault(),n()},onPointerDown:s=>{!t||s.target!==o.current||(s.preventDefault(),n())},onContextMenu:s=>t&&s.preventDefault(),children:i})}function XM(a,e){let t=e instanceof Element?e.getBoundingClientRect():new DOMRect(e.x,e.y),{offsetWidth:n,offsetHeight:i}=a,r=t.bottom+i+6<=innerHeight?t.bottom+2:t.top-i-2;a.style.margin="0",a.style.left=`${ti(t.left,4,innerWidth-n-4)}px`,a.style.top=`${Math.max(4,r)}px`}function cn({title:a,wide:e,cancel:t="Cancel",buttons:n=[],onClose:i,children:r}){let o=Ne(void 0),s=ot(!1),l=ot(null),u=n.find(({kind:f})=>f==="primary");Tt(()=>{let f=l.current?.querySelector("input, select, .link-field, [type=submit]");f?.focus(),f instanceof HTMLInputElement&&f.select()},[]);async function c(f){if(!(!f||f.disabled||s.current)){s.current=!0;try{await f.run(),i()}catch(h){o.value=tn(h)}s.current=!1}}return p(Jo,{label:a,class:yt("dialog",e&&"wide"),onClose:i,children:p("form",{ref:l,onSubmit:f=>{f.preventDefault(),c(u)},children:[p("h2",{children:a}),p("div",{class:"dialog-body",children:r}),o.value&&p("p",{class:"error",role:"alert",children:p(Cn,{text:o.value})}),p("footer",{children:[p("button",{type:"button",onClick:()=>i(),children:t}),n.map(f=>p("button",{type:f===u?"submit":"button",class:f.kind,disabled:f.disabled,onClick:f===u?void 0:()=>c(f),children:f.label},f.label))]})]})})}function fp(a,e,t){return In(n=>p(cn,{title:a,onClose:n,buttons:t.map(i=>({...i,run:()=>n(i.label)})),children:p("p",{children:e})}))}function ki(a){return In(e=>p($M,{prompt:a,onClose:e}))}function $M({prompt:a,onClose:e}){let t=Ne(a.initial??""),n=!a.allowEmpty&&t.value.trim()==="",i=()=>a.submit(t.value.trim());return p(cn,{title:a.title,onClose:e,buttons:[{label:a.action,kind:"primary",disabled:n,run:i}],children:[p("label",{class:"stacked",children:[a.label,p("input",{spellcheck:!1,value:t.value,onInput:r=>t.value=r.currentTarget.value})]}),a.help&&p("p",{class:"muted",children:a.help})]})}function Va(a,e,t){return In(n=>p(YM,{label:a,choices:e,anchor:t,close:n}))}function KM(a,e){let t=({label:n})=>Number(n.toLowerCase().startsWith(e.toLowerCase()));return a.filter(({label:n,detail:i})=>va(e,n,i)).sort((n,i)=>t(i)-t(n))}function YM({label:a,choices:e,anchor:t,close:n}){let i=Ne(""),r=Ne(void 0),o=Ne(void 0),s=Ne(0),l=ot(void 0);async function u(){for(let h;h!==i.peek();){h=i.peek();try{r.value=await(typeof e=="function"?e(h):KM(e,h))}catch(d){r.value=void 0,o.value=tn(d)}s.value=0}}function c(){l.current??=u().finally(()=>{l.current=void 0})}Tt(c,[]);async function f(h){let d=un(h.key,s.value,r.value?.length??0);if(h.key==="Enter"){h.preventDefault(),await l.current;let g=r.value?.[s.value];g&&n(g.value)}else d!==void 0&&h.key!=="Home"&&h.key!=="End"&&(h.preventDefault(),s.value=d)}return p(Jo,{label:a,class:t?"popup":"popup palette",anchor:t,light:!0,onClose:n,children:p("div",{class:"picker",children:[p("input",{role:"combobox","aria-label":a,"aria-expanded":!0,"aria-controls":"choices","aria-activedescendant":`choice-${s.value}`,placeholder:`${a}\u2026`,spellcheck:!1,onKeyDown:f,onInput:h=>{i.value=h.currentTarget.value,c()}}),p("div",{id:"choices",class:"scroll",role:"listbox","aria-label":a,tabIndex:-1,children:[r.value?.map((h,d)=>p("button",{id:`choice-${d}`,ref:d===s.value?vr:void 0,type:"button",class:"row",role:"option",tabIndex:-1,title:h.docs,"aria-selected":d===s.value,onPointerMove:()=>s.value=d,onClick:()=>n(h.value),children:[h.icon,p("span",{class:"grow",children:h.label}),p("span",{class:"detail",children:h.detail})]},d)),r.value?.length===0&&p("p",{class:"note",children:"Nothing matches."}),!r.value&&p(Da,{error:o.value})]})]})})}function iy(a){return a instanceof sr?a.data?.kind:void 0}function Fi(){return st.value?.path??"Untitled"}async function ry(a){try{await Oa({action:"save",path:a})}catch(e){let t=iy(e);if(t!=="overwrite"&&t!=="changed_on_disk")throw e;let n=a??Fi(),i=t==="overwrite"?`Replace ${n}?`:`${n} has changed on disk`;if(!await fp(i,"If you save, what the file holds now is lost.",[{label:"Overwrite",kind:"danger"}]))return!1;await Oa({action:"save",path:a,force:!0})}return rn("info",`Saved ${a??Fi()}`),!0}async function hp(){let a=!1;return await ki({title:"Save the level as",label:"File",initial:st.peek()?.path,help:"A path in the content folder, such as levels/cellar.ron.",action:"Save",submit:async e=>{a=await ry(e)}}),a}function pp(){return st.peek()?.path===void 0?hp():ry()}async function _r(a){try{await Oa(a)}catch(e){if(iy(e)!=="unsaved")throw e;let t=await fp(`Save the changes to ${Fi()}?`,"If you do not save them, they are lost.",[{label:"Don\u2019t save",kind:"danger"},{label:"Save",kind:"primary"}]);if(!t||t==="Save"&&!await pp())return;await Oa({...a,force:t!=="Save"})}Ue.value=0,nt([])}async function mp(a){let{files:e}=await Bt.call("content",{});return Va(a,e.map(({path:t,actors:n})=>({value:t,label:t,detail:It(n,"actor")})))}async function oy(){let a=await mp("Open a level");a!==void 0&&await _r({action:"open",path:a})}var ly=1e3,Ui=_e([]),uy=Xe(()=>({errors:Ui.value.filter(({kind:a})=>a==="error").length,warnings:Ui.value.filter(({kind:a})=>a==="warn").length})),JM=0;function Bc(a){Ui.value=[...Ui.peek(),...a.map(e=>({...e,id:JM++}))].slice(-ly)}var jo=_e(0),Oc=Xe(()=>aa.value?.logEnd??0),sy=0;ut(()=>{Oc.value<sy&&(jo.value=0),sy=Oc.value});var cy=Xn("log",{params:()=>jo.value<Oc.value?{from:Math.max(jo.value,Oc.value-ly)}:void 0,onAnswer:a=>{let e=a.filter(({number:t})=>t>=jo.peek());Bc(e.map(({level:t,text:n})=>({kind:t,text:n}))),jo.value=(e.at(-1)?.number??jo.peek()-1)+1}});async function gp(a){let e=await Bt.call("exec",{world:Ue.peek(),line:a});return wi.value++,e}async function dy(a){Bc([{kind:"input",text:a}]);try{let e=(await gp(a)).trimEnd();e&&Bc([{kind:"result",text:e}])}catch(e){Bc([{kind:"failure",text:tn(e)}])}}async function Ql(a,e,t,n){(await In(r=>p(jM,{label:a,anchor:e,groups:t,bar:n,close:r})))?.()}function Qo(a,e,t){a.preventDefault(),a.stopPropagation(),Ql(e,{x:a.clientX,y:a.clientY},t)}function jM({label:a,anchor:e,groups:t,bar:n,close:i}){let r=n?.buttons.indexOf(e)??-1;Ba(()=>{if(!n)return;let s=({x:l,y:u})=>{let f=n.buttons.map(h=>h.getBoundingClientRect()).findIndex(h=>l>h.left&&l<h.right&&u<h.bottom);f>=0&&f!==r&&i(()=>n.open(f))};return addEventListener("pointermove",s),()=>removeEventListener("pointermove",s)},[]);function o(s){let l=[...s.currentTarget.querySelectorAll("button")],u=l.indexOf(document.activeElement),c={ArrowDown:(u+1)%l.length,ArrowUp:u-1,Home:0,End:-1}[s.key],f={ArrowLeft:-1,ArrowRight:1}[s.key];if(c!==void 0)l.at(c)?.focus();else if(f&&n)i(()=>n.open((r+f+n.buttons.length)%n.buttons.length));else if(s.key==="Tab")i();else return;s.preventDefault()}return p(Jo,{label:a,class:"popup",anchor:e,light:!0,onClose:i,children:p("div",{class:"menu",role:"menu","aria-label":a,onKeyDown:o,children:t.filter(s=>s.length>0).flatMap((s,l)=>[l>0&&p("hr",{},l),...s.map(u=>p("button",{type:"button",role:"menuitem","aria-disabled":u.disabled,onPointerMove:c=>c.currentTarget.focus(),onClick:()=>u.disabled||i(u.run),children:[u.icon?p(u.icon,{}):p("span",{class:"no-icon"}),p("span",{class:"grow",children:u.label}),u.keys&&p("kbd",{"aria-hidden":!0,children:u.keys})]},u.label))])})})}var fy=_c(async a=>await Ke(Promise.resolve().then(a).then(()=>!0))??!1),So=()=>Lc(fy);function An({label:a,docs:e,depth:t=0,overridden:n,fold:i,action:r,menu:o,children:s}){let l=Ne(void 0),u=async f=>{try{return await f(),l.value=void 0,!0}catch(h){return l.value=tn(h),!1}};function c(f){let h=f.target instanceof HTMLInputElement&&f.button===2;o&&!h&&Qo(f,"Property",o())}return p(fy.Provider,{value:u,children:p("div",{class:yt("form-row",n&&"overridden"),onContextMenu:c,children:[p("div",{class:"form-label",title:e,style:{paddingLeft:`${4+t*10}px`},children:[i?p("button",{type:"button",class:"fold","aria-label":`Parts of ${i.name}`,"aria-expanded":i.open,onClick:i.toggle,children:p(yr,{open:i.open})}):p("span",{class:"no-icon"}),typeof a=="string"?p("span",{class:"grow",children:a}):a]}),p("div",{class:"form-controls",children:s}),p("div",{children:r}),l.value&&p("p",{class:"error",role:"alert",children:p(Cn,{text:l.value})})]})})}function Tn(a){let e=So();return p(gt,{...a,onClick:t=>e(()=>a.run(t))})}var xp={value:null,label:"None",icon:p(ml,{class:"muted"})},QM=200;function es(a){return async e=>{let t=`${e} ${a?`class:${a}`:""}`.trim(),i=(await Yn({search:t},0,QM)).flatMap(({name:r,actor:o})=>o?[{value:{id:o.id,name:r},label:r,detail:o.class,icon:p(Ra,{name:o.class})}]:[]);return e?i:[xp,...i]}}function hy(a){let e=xa.value.objects.filter(n=>!a||n.class===a),t=p(on,{class:"muted"});return[xp,...e.map(({name:n,class:i})=>({value:n,label:n,detail:i,icon:t}))]}function ts(...a){let e=no.value.filter(({kind:n})=>a.includes(n)),t=xa.value.archetypes.filter(({kind:n})=>a.includes(n));return[...e.map(({name:n,docs:i,kind:r})=>({value:n,label:n,docs:i,detail:`${r} class`,icon:p(Ra,{name:n})})),...t.map(({name:n,class:i})=>({value:n,label:n,detail:i,icon:p(Ra,{name:n,icon:ln})}))]}function py(){return[xp,...ts("actor")]}function eu({label:a,value:e,dead:t,disabled:n,choices:i,commit:r,follow:o}){let s=So();async function l(c){let f=await Va(`Pick ${a}`,i(),c);f!==void 0&&await s(()=>r(f))}let u=e===void 0?"Mixed":t?`${e??"Something"} (gone)`:e??"None";return p("span",{class:"link-box",children:[p("button",{type:"button",class:"field link-field","aria-label":`${a}: ${u}`,"aria-haspopup":"listbox",disabled:n,onClick:c=>l(c.currentTarget),children:[p("span",{class:yt("grow",t?"dead":!e&&"muted"),children:u}),p(Ei,{class:"muted"})]}),e&&!t&&o&&p(gt,{icon:hl,label:`Go to ${e}`,onClick:o})]})}function Sr(){let{length:a}=mt.peek();return(a===1?la.peek()[0]?.name:void 0)??It(a,ct.peek().length===a?"actor":"item")}function as(a,e){return Ut(`${a} ${Sr()}`,ct.peek().map(e))}async function my(a){let e=new Map;for(let i=a.length>1?a:[];i.length>0;){for(let o of i)e.set(o,void 0);let r=(await dr(i)).flatMap(({actor:o})=>o??[]);for(let{id:o,parent:s,instance:l}of r)e.set(o,(s??l)?.id);i=[...new Set(e.values())].filter(o=>o!==void 0&&!e.has(o))}let t=new Set(a);function n(i){let r=e.get(i);return r===void 0||r===i?0:n(r)+Number(t.has(r))}return a.map(i=>({actor:i,depth:n(i)}))}async function gy(){let e=(await my(ct.peek())).filter(({depth:t})=>t===0).map(({actor:t})=>({op:"duplicate",actor:t}));nt(await Ut(`Duplicate ${Sr()}`,e))}async function yp(){let a=`Delete ${Sr()}`,e=Ue.peek(),t=ct.peek(),n=mt.peek().flatMap(r=>"actor"in r?[]:[{op:"remove",target:r}]),i=r=>Ut(a,[...r.map(o=>({op:"destroy",actor:o})),...n],e);try{await i(t)}catch(r){if(t.length<2||!at.peek())throw r;await i((await my(t)).sort((o,s)=>o.depth-s.depth).map(({actor:o})=>o))}nt([])}async function vp(){let a=Sr(),e=Bt.call("copy",{actors:[...ct.peek()]}),t=e.then(n=>new Blob([n],{type:"text/plain"}));await Promise.all([e,navigator.clipboard.write([new ClipboardItem({"text/plain":t})])]),rn("info",`Copied ${a}`)}async function xy(){let a=mt.peek();await vp(),mt.peek()===a&&await yp()}async function Nc(a){nt(await Ut("Paste",[{op:"paste",text:a}]))}async function yy(){let a=await Va("Attach to",es());a!==void 0&&await as(a?"Attach":"Detach",e=>({op:"attach",actor:e,parent:a?.id}))}function vy(){return ki({title:`Move ${Sr()} to a folder`,label:"Folder",initial:la.peek()[0]?.actor?.folder,help:"A path such as props/trees. Leave it empty for no folder.",action:"Move",allowEmpty:!0,submit:a=>as("Change the folder of",e=>({op:"folder",actor:e,folder:a}))})}function _y(){let a=[...ct.peek()];return ki({title:`Make a prefab of ${Sr()}`,label:"File",initial:`prefabs/${la.peek()[0]?.name??"new"}.ron`,help:"The actors move into this new file, and an instance of it takes their place.",action:"Make prefab",submit:async e=>nt(await Ut(`Make the prefab ${e}`,[{op:"make_prefab",actors:a,path:e}]))})}async function Sy(){let a=at.peek()?xa.peek().files.filter(({actors:n})=>n>0):[],e=[...ts("actor").map(n=>({...n,value:{class:n.value}})),...a.map(({path:n})=>({value:{prefab:n},label:n,detail:"as a prefab"}))],t=await Va("Place an actor",e);t&&await Yo(t,io.peek())}function by(a){return a.replace(/(?<=[a-z\d])[A-Z]/g,"_$&").toLowerCase()}async function ns(a,e){let t=a==="object"?ts("object"):ts("actor","object"),n=e??await Va(`Class of the new ${a}`,t);n!==void 0&&await ki({title:`New ${a} of ${n}`,label:"Name",initial:a==="object"?by(n):`My${n}`,action:"Add",submit:async i=>{await Ut(`Add the ${a} ${i}`,[{op:`add_${a}`,name:i,class:n}]),nt([a==="object"?{object:i}:{archetype:i}])}})}async function zc(a){let e=await Va("Add a component",ts("component"),a);if(e===void 0)return;let t=mt.peek();await ki({title:`Add ${e} to ${Sr()}`,label:"Name",initial:by(e),action:"Add",submit:n=>Ut(`Add ${n} to ${Sr()}`,t.map(i=>({op:"add_component",target:i,name:n,class:e})))})}var is=22;function br(){let a=ot(null),e=Ne(0),t=Ne(0);function n(){a.current&&(e.value=Math.floor(a.current.scrollTop/is),t.value=Math.ceil(a.current.clientHeight/is)+1)}return Tt(()=>{let i=a.current;if(!i)return;let r=new ResizeObserver(n);return r.observe(i),i.addEventListener("scroll",n),n(),()=>r.disconnect()},[]),{ref:a,first:e,count:t,range(i){let r=Math.max(0,Math.min(e.value,i-t.value)-8);return[r,Math.min(i,r+t.value+16)]},padding:(i,r)=>({height:`${r*is}px`,paddingTop:`${i*is}px`}),scrollTo(i){let r=a.current;if(!r)return;let o=i*is;r.scrollTop=Math.min(o,Math.max(r.scrollTop,o+is-r.clientHeight)),n()}}}var My={"#transform":"Transform","#spawned":"Spawned","#destroyed":"Destroyed"};async function Ly(){let a=an.peek()==="play",e=a?Ue.peek():qn.peek();if(e===void 0)return;let t=new Set(a?ct.peek():[]),n=await Bt.call("play_changes",{world:e}),i=n.filter(({actor:o,path:s})=>t.has(o)&&s!=="#destroyed"),r=[...new Set([...i,...n])];await In(o=>p(tL,{world:e,changes:r,ticked:i,onClose:o}))}function tL({world:a,changes:e,ticked:t,onClose:n}){let i=Ne(new Set(t)),r=Ne(""),o=br(),s=e.filter(({name:m,path:x})=>va(r.value,m,x)),[l,u]=o.range(s.length),c=It(i.value.size,"change"),f=s.filter(m=>i.value.has(m)).length;function h(m){let x=new Set(i.value);for(let b of s)x[m?"add":"delete"](b);i.value=x}async function d(){let m=e.filter(x=>i.value.has(x)).map(({actor:x,path:b})=>({actor:x,path:b}));await Ut(`Keep ${c} from play`,[{op:"keep",world:a,changes:m}],0),rn("info",`Kept ${c} in the level`)}let g="Keep changes from play";if(e.length===0)return p(cn,{title:g,cancel:"Close",onClose:n,children:p(Et,{icon:Zn,title:"Play has changed nothing in the level"})});let v=i.value.size===0;return p(cn,{title:g,wide:!0,onClose:n,buttons:[{label:`Keep ${c}`,kind:"primary",disabled:v,run:d}],children:[p("p",{class:"muted",children:"The changes that you tick go into the edited level, as one undo step."}),p("div",{class:"toolbar",children:p(Pa,{text:r,label:"Filter changes"})}),p("label",{class:"row change muted",children:[p("input",{type:"checkbox","aria-label":"All changes",checked:s.length>0&&f===s.length,indeterminate:f>0&&f<s.length,onChange:m=>h(m.currentTarget.checked)}),p("span",{children:"Actor"}),p("span",{children:"Change"}),p("span",{children:"In the level"}),p("span",{children:"In play"})]}),p("div",{class:"scroll changes",ref:o.ref,children:p("div",{style:o.padding(l,s.length),children:s.slice(l,u).map(m=>p("label",{class:"row change",children:[p("input",{type:"checkbox","aria-label":`${m.name} ${My[m.path]??m.path}`,checked:i.value.has(m),onChange:()=>i.value=wn(i.value,m)}),p("span",{children:m.name}),p("span",{"data-change":m.path,children:My[m.path]??m.path}),p("span",{class:"mono muted",title:m.before,children:m.before}),p("span",{class:"mono",title:m.after,children:m.after})]},`${m.actor} ${m.path}`))})})]})}var aL=navigator.platform.startsWith("Mac");function tu(a){return aL?a.replace("Ctrl+","\u2318").replace("Alt+","\u2325").replace("Shift+","\u21E7"):a}function Hc(a){let e=/^(?:Key|Digit)(.)$/.exec(a.code)?.[1],n=(/[^ -~]/.test(a.key)||a.key==="Dead")&&e?e:a.key.length===1?a.key.toUpperCase():a.key,i=/^[^A-Z]$/.test(n);return[...[(a.ctrlKey||a.metaKey)&&"Ctrl",a.altKey&&"Alt",a.shiftKey&&!i&&"Shift"],n].filter(Boolean).join("+")}var ai=()=>et.value&&$t.value,Gc=()=>ct.value.length>0,_p=()=>et.value&&Gc(),Vc=()=>at.value&&Gc(),wy=()=>et.value&&(!$t.value||qn.value!==void 0),Cy=()=>et.value&&qn.value!==void 0,Iy=()=>at.value&&la.value.some(({actor:a})=>a?.prefab!==void 0||a?.role==="member"),bo=a=>()=>Oa(a);function Ay(){return aa.value?.worlds.some(({kind:a,paused:e})=>a!=="editor"&&e)??!1}var se={new:{label:"New level",icon:Ll,keys:["Alt+N"],enabled:ai,run:()=>_r({action:"new"})},open:{label:"Open level\u2026",icon:Ri,keys:["Ctrl+O"],enabled:ai,run:oy},save:{label:"Save",icon:ql,keys:["Ctrl+S"],enabled:ai,run:pp},saveAs:{label:"Save as\u2026",keys:["Ctrl+Shift+S"],enabled:ai,run:hp},import:{label:"Import archetypes\u2026",icon:mo,enabled:()=>at.value,run:async()=>{let a=await mp("Import the archetypes of");a!==void 0&&await Ut(`Import ${a}`,[{op:"import",path:a}])}},convert:{label:"Convert constructed entries",enabled:()=>at.value,run:()=>Ut("Convert the level",[{op:"convert"}])},restore:{label:"Restore the autosave",icon:hr,enabled:()=>ai()&&st.value?.hasAutosave===!0,run:()=>_r({action:"restore"})},discard:{label:"Discard the autosave",enabled:()=>ai()&&st.value?.hasAutosave===!0,run:bo({action:"discard"})},undo:{label:"Undo",icon:_o,keys:["Ctrl+Z"],enabled:()=>ai()&&!!st.value?.undo.length,run:bo({action:"undo"})},redo:{label:"Redo",icon:Gl,keys:["Ctrl+Shift+Z","Ctrl+Y"],enabled:()=>ai()&&!!st.value?.redo.length,run:bo({action:"redo"})},cut:{label:"Cut",icon:$l,keys:["Ctrl+X"],enabled:Vc,run:xy},copy:{label:"Copy",icon:co,keys:["Ctrl+C"],enabled:()=>an.value==="editor"&&Gc(),run:vp},paste:{label:"Paste",icon:vl,keys:["Ctrl+V"],enabled:()=>at.value,run:async()=>Nc(await navigator.clipboard.readText())},duplicate:{label:"Duplicate",icon:uo,keys:["Ctrl+D"],enabled:_p,run:gy},delete:{label:"Delete",icon:Ta,keys:["Delete","Ctrl+Backspace"],enabled:()=>_p()||at.value&&mt.value.some(a=>!("subsystem"in a)),run:yp},rename:{label:"Rename",icon:xo,keys:["F2"],enabled:()=>at.value&&ct.value.length===1,run:()=>kc.value++},selectAll:{label:"Select all",keys:["Ctrl+A"],run:async()=>nt(Uc(await Yn({})))},deselect:{label:"Select nothing",keys:["Escape"],enabled:()=>mt.value.length>0,run:()=>nt([])},place:{label:"Place an actor\u2026",icon:ya,keys:["Shift+A"],enabled:()=>et.value,run:Sy},addObject:{label:"New object\u2026",icon:on,enabled:()=>at.value,run:()=>ns("object")},addArchetype:{label:"New archetype\u2026",icon:ln,enabled:()=>at.value,run:()=>ns("archetype")},addComponent:{label:"Add a component\u2026",icon:Hl,enabled:Vc,run:()=>zc()},attach:{label:"Attach to\u2026",icon:Pl,enabled:_p,run:yy},detach:{label:"Detach",icon:Jl,enabled:()=>et.value&&la.value.some(({actor:a})=>a?.parent),run:()=>as("Detach",a=>({op:"attach",actor:a}))},folder:{label:"Move to folder\u2026",icon:wl,keys:["Ctrl+G"],enabled:Vc,run:vy},makePrefab:{label:"Make a prefab\u2026",icon:sn,enabled:Vc,run:_y},apply:{label:"Apply to the prefab",icon:lo,enabled:Iy,run:()=>as("Apply",a=>({op:"apply",actor:a}))},revert:{label:"Revert to the prefab",icon:Qn,enabled:Iy,run:()=>as("Revert",a=>({op:"revert",actor:a}))},frame:{label:"Frame the selection",icon:ho,keys:["F"],enabled:Gc,run:()=>Ai.value++},lifecycle:{label:"Show its lifecycle",icon:Ti,keys:["Alt+L"],enabled:()=>ct.value.length===1,run:async()=>{$n.value=(await dr(ct.peek()))[0]?.name,Ko("Lifecycle")}},play:{label:"Play",icon:zl,keys:["Alt+P"],enabled:ai,run:bo({action:"play"})},standalone:{label:"Play standalone",icon:Al,keys:["Alt+Shift+P"],enabled:ai,run:bo({action:"play",standalone:!0})},pause:{get label(){return Ay()?"Resume":"Pause"},icon:Nl,keys:["F7"],enabled:wy,run:()=>Oa({action:Ay()?"resume":"pause"})},step:{label:"Step one frame",icon:Yl,keys:["F10"],enabled:wy,run:bo({action:"step"})},stop:{label:"Stop",icon:Kl,keys:["F8"],enabled:Cy,run:bo({action:"stop"})},keep:{label:"Keep changes\u2026",icon:Rl,keys:["Alt+K"],enabled:Cy,run:Ly}};function Bi(a){return a.enabled?.()??!0}function _a(a){return Ke((async()=>a.run())())}function En(a){return a.keys?.[0]&&tu(a.keys[0])}function rs(a){let{label:e,icon:t}=a;return{label:e,icon:t,keys:En(a),disabled:!Bi(a),run:()=>_a(a)}}function Wc({label:a,tabs:e,current:t,onChange:n,badge:i}){function r(o,s){let l={ArrowLeft:-1,ArrowRight:1}[o.key];if(!l)return;let u=(s+l+e.length)%e.length;n(e[u]),o.target.parentElement?.children[u]?.focus()}return p("div",{class:"tabs",role:"tablist","aria-label":a,children:e.map((o,s)=>p("button",{type:"button",role:"tab","aria-selected":o===t,tabIndex:o===(t??e[0])?0:-1,onClick:()=>n(o),onKeyDown:l=>r(l,s),children:[o,i?.(o)]},o))})}var qc=50,ii=_e(""),nu=_e([]),$c=_e({first:0,count:0}),Ga=_e(0),ss=_e(0),Lr=_e(void 0),au=_e(void 0),Xc,os=0,Ty,Sp=()=>({search:ii.value.trim()||void 0,toggled:nu.value}),iu=Xn("outline",{params:()=>{let{first:a,count:e}=$c.value,t=Math.max(0,Math.floor(a/qc)-1)*qc,n=Math.min(1e3,(Math.ceil(e/qc)+3)*qc);return{world:Ue.value,...Sp(),reveal:au.value,offset:t,limit:n}},version:()=>nn.value,onAnswer:(a,e)=>{let t=e.reveal!==void 0&&e.reveal===au.peek();t&&(nu.value=a.toggled,au.value=void 0,Xc=`actor:${e.reveal}`);let n=a.rows.findIndex(({key:i})=>i===Xc);n>=0?((t||os===Ga.peek())&&(os=a.offset+n),Ga.value=a.offset+n,t&&ss.value++):Ga.peek()>=a.total&&(Ga.value=Math.max(0,a.total-1))}}),Mr=Xe(()=>{let a=iu.answer.value;return a?.params.world===Ue.value?a.result:void 0});function ni(a){return Mr.value?.rows[a-Mr.value.offset]}ut(()=>{let a=ct.value.at(-1);au.value=mt.value===Ty?void 0:a});var nL=Xe(()=>st.value?.path);ut(()=>{Ue.value,nL.value,nu.value=[]});ut(()=>{ii.value,Aa(()=>{Xc=void 0,Ga.value=os=0,ss.value=ss.peek()+1})});function Mo(a){nu.value=[...wn(nu.peek(),a.key)]}function bp(a){Xc=ni(a)?.key,Ga.value=a,ss.value++}function ru(a,e){Aa(()=>{nt(Uc(a),e),Ty=mt.peek()})}async function Oi(a,{range:e=!1,add:t=!1}={}){bp(a),e||(os=a);let n=Math.min(os,a),i=Math.max(os,a)+1,r=ni(n)&&ni(i-1)?Mr.peek():void 0,o=r?r.rows.slice(n-r.offset,i-r.offset):await Ke(Yn(Sp(),n,i));o&&(r||Ga.peek()===a)&&ru(o,t?e?"add":"toggle":"replace")}async function Ey(){ru(await Yn(Sp()))}function Py(){let[a]=ct.peek();a!==void 0&&Aa(()=>{Mr.peek()?.rows.some(e=>e.actor?.id===a)||(ii.value=""),au.value=a,Lr.value=`actor:${a}`})}var Fy=["Place","Data","Files"];function Uy(a,e="Place"){let t="prefab"in a?at.value:et.value;return{label:e,icon:ya,disabled:!t,run:()=>Yo(a,io.peek())}}function Kc(a,e,t){return{label:a,icon:e,disabled:!at.value,run:()=>Ke(t())}}var Mp=a=>({label:"Show details",icon:vo,run:()=>nt([a])}),iL=a=>({label:"Find its actors",icon:Di,run:()=>ii.value=`class:${a}`}),Ry=a=>Kc("New archetype of it\u2026",ln,()=>ns("archetype",a)),rL=a=>Kc("New object of it\u2026",on,()=>ns("object",a)),By=(a,e)=>Kc("Delete",Ta,()=>ul(`Delete ${a}`,[{op:"remove",target:e}]));function Dy(a){let e=a==="actor",t=r=>e?[Uy({class:r}),iL(r)]:[rL(r)],n=r=>({name:r,tint:r,placeable:e?{class:r}:void 0}),i=xa.value.archetypes.filter(r=>r.kind===a);return[...no.value.filter(r=>r.kind===a).map(({name:r,docs:o})=>({...n(r),group:e?"Classes":"Object classes",icon:bn,docs:o,detail:o.split(`
`)[0],actions:[...t(r),Ry(r)]})),...i.map(({name:r,class:o})=>{let s={archetype:r},l=[...t(r),Mp(s),Ry(r),By(r,s)];return{...n(r),group:"Archetypes",icon:ln,detail:o,target:s,actions:l}})]}function Lp({path:a}){return/(^|\/)prefabs\//.test(a)||xa.value.files.some(({prefabs:e})=>e.includes(a))}function ky(a,e){let{path:t,error:n}=a,i={label:"Open",icon:Ri,disabled:!et.value||!$t.value,run:()=>Ke(_r({action:"open",path:t}))},r=Uy({prefab:t},"Place as a prefab"),o=Kc("Import its archetypes",mo,()=>ul(`Import ${t}`,[{op:"import",path:t}]));return{group:Lp(a)?"Prefabs":a.actors>0||n?"Levels":"Libraries",name:t,icon:n?mr:Lp(a)?sn:Jn,detail:n?"has a mistake":t===st.value?.path?"open":a.actors>0?It(a.actors,"actor"):void 0,docs:n,placeable:{prefab:t},file:a,actions:e==="open"?[i,r,o]:[r,i,o]}}function Oy(a){let{files:e,objects:t}=xa.value;if(a==="Files")return e.map(i=>ky(i,"open")).sort((i,r)=>i.group.localeCompare(r.group));if(a==="Place"){let i=$t.value?e.filter(Lp):[];return[...Dy("actor"),...i.map(r=>ky(r,"place"))]}let n=no.value.filter(({kind:i})=>i==="subsystem");return[...t.map(({name:i,class:r})=>{let o={object:i};return{group:"Objects",name:i,icon:on,tint:r,detail:r,target:o,actions:[Mp(o),By(i,o)]}}),...n.map(({name:i,docs:r})=>{let o={subsystem:i};return{group:"Subsystems",name:i,icon:fo,tint:i,docs:r,detail:r.split(`
`)[0],target:o,actions:[Mp(o)]}}),...Dy("object")]}var ou=Ht("content.tab","Place"),Yc=_e(""),Zc=_e(void 0),Ny=()=>rp.value++;function wp(a){Zc.value=a?.name,a?.target&&nt([a.target])}function zy(a){let e=a?.actions[0];e&&!e.disabled&&e.run()}function Hy(){let a=Oy(ou.value).filter(o=>va(Yc.value,o.name,o.target&&o.detail)),e=a.findIndex(({name:o})=>o===Zc.value),t=a[e];function n(o){let s=un(o.key,e,a.length);if(s!==void 0)wp(a[s]);else if(o.key==="Enter")zy(t);else return;o.preventDefault()}let i=o=>a[Number(o.target.closest("[data-index]")?.dataset.index)],r=()=>[[se.addObject,se.addArchetype,se.import].map(rs)];return p("section",{class:"panel","aria-label":"Content","data-panel":"Content",onPointerEnter:Ny,onFocusIn:Ny,children:[p("header",{class:"panel-head",children:[p("h2",{children:"Content"}),p(Wc,{label:"Content",tabs:Fy,current:ou.value,onChange:o=>ou.value=o}),at.value&&p(gt,{icon:ya,label:"Add content",onClick:o=>Ql("Add content",o,r())})]}),p("div",{class:"toolbar",children:p(Pa,{text:Yc,label:"Search content",onLeave:()=>{wp(a[0]),cl("Content")}})}),p("div",{class:"scroll rows content",role:"listbox","aria-label":ou.value,"aria-activedescendant":t&&`content-${e}`,tabIndex:0,"data-main":!0,onKeyDown:n,onClick:o=>wp(i(o)),onDblClick:o=>zy(i(o)),onContextMenu:o=>{let s=i(o)??t;Zc.value=s?.name,s&&Qo(o,s.name,[s.actions])},onDragStart:o=>o.dataTransfer?.setData(dl,JSON.stringify(i(o)?.placeable)),children:[a.flatMap((o,s)=>[o.group!==a[s-1]?.group&&p("div",{class:"group-title","aria-hidden":!0,children:o.group},o.group),p("div",{id:`content-${s}`,ref:s===e?vr:void 0,class:yt("row",s===e&&"cursor",o.file?.error&&"dead"),role:"option","aria-label":o.name,"aria-selected":s===e,title:o.docs,draggable:o.placeable!==void 0&&et.value,"data-index":s,children:[o.tint?p(Ra,{name:o.tint,icon:o.icon}):p(o.icon,{class:"prefab"}),p("span",{class:"item-name",children:o.name}),p("span",{class:"grow detail",children:o.detail})]},`${o.group} ${o.name}`)]),a.length===0&&(ll.answer.value?p(Et,{icon:yo,title:Yc.value?"Nothing matches":"Nothing here yet"}):p(Da,{error:ll.error.value}))]}),ou.value==="Files"&&t?.file&&p(oL,{file:t.file})]})}function oL({file:a}){let e=i=>xa.value.files.filter(r=>r[i].includes(a.path)).map(({path:r})=>r),t=Object.entries({Imports:a.imports,Places:a.prefabs,Streams:a.streams,"Imported by":e("imports"),"Placed by":e("prefabs"),"Streamed by":e("streams")}).filter(([,i])=>i.length>0);function n(i){Yc.value="",Zc.value=i}return p("section",{class:"uses","aria-label":`Uses of ${a.path}`,children:[a.error&&p("p",{class:"error mono",children:a.error}),!a.error&&t.length===0&&p("p",{class:"muted",children:"It uses no file, and none uses it."}),p("dl",{children:t.flatMap(([i,r])=>[p("dt",{children:i},i),p("dd",{children:r.map(o=>p("button",{type:"button",class:"link",onClick:()=>n(o),children:o},o))},`${i} paths`)])})]})}var Vy='"#null"',sL={"\n":"\\n","\r":"\\r","	":"\\t","\\":"\\\\"};function su(a,e='"'){let t=[...a].map(n=>n===e?`\\${e}`:sL[n]??(n<" "?`\\u{${n.charCodeAt(0).toString(16)}}`:n));return e+t.join("")+e}function qy(a){return new RegExp("^[\\p{XID_Start}_]\\p{XID_Continue}*$","u").test(a)?a:su(a)}function Cp(a){return a.every(({name:e},t)=>e===String(t))}function Gy(a){let e=Cp(a);return`(${a.map(({name:t,value:n})=>(e?"":`${qy(t)}: `)+Ot(n)).join(", ")})`}function Wy(a,e){return[...a,...e>a.length?["\u2026"]:[]].join(", ")}function Ot(a){switch(a.kind){case"bool":case"int":case"float":case"opaque":return a.text;case"string":return su(a.value);case"char":return su(a.value,"'");case"vector":return`(${a.items.map(Ot).join(", ")})`;case"rotation":return`(${a.value.join(", ")})`;case"option":return a.some?`Some(${Ot(a.some)})`:"None";case"enum":return qy(a.variant)+(a.fields.length>0?Gy(a.fields):"");case"struct":return Gy(a.fields);case"list":return`[${Wy(a.items.map(Ot),a.length)}]`;case"map":return`{${Wy(a.entries.map(e=>e.map(Ot).join(": ")),a.length)}}`;case"actor":return a.target?su(a.target.name):Vy;case"object":case"class":return a.target===void 0?Vy:su(a.target)}}function Pn(a){return"fields"in a?a.fields.map(e=>e.value):"items"in a?a.items:a.kind==="map"?a.entries.flat():a.kind==="option"&&a.some?[a.some]:[]}function Xy(a){return{kind:"opaque",text:a,fields:[]}}function $y(a,e){let t=n=>e[n];switch(a.kind){case"struct":case"enum":return{...a,fields:a.fields.map(({name:n},i)=>({name:n,value:t(i)}))};case"vector":return{...a,items:e};case"list":return{...a,items:e,length:e.length};case"map":{let n=e.length/2;return{...a,length:n,entries:Array.from({length:n},(i,r)=>[t(2*r),t(2*r+1)])}}case"option":return{...a,some:e[0]};default:return a}}function Ip(a,e){let[t,...n]=e.at,i=Pn(a);return t!==void 0?$y(a,i.with(t,Ip(i[t],{...e,at:n}))):e.op==="set"?e.value??Xy(e.text(a)):$y(a,i.toSpliced(e.index,e.remove,...e.insert.map(Xy)))}var Cv=0,nm=1,Iv=2;var Fu=1,Av=2,Rs=3,Ur=0,wa=1,di=2,Ro=0,Ds=1,im=2,rm=3,om=4,Tv=5;var Do=100,Ev=101,Pv=102,Rv=103,Dv=104,kv=200,Fv=201,Uv=202,Bv=203,sm=204,lm=205,Ov=206,Nv=207,zv=208,Hv=209,Vv=210,Gv=211,Wv=212,qv=213,Xv=214,Ad=0,Td=1,Ed=2,bs=3,Pd=4,Rd=5,Dd=6,kd=7,um=0,$v=1,Kv=2,fi=0,cm=1,dm=2,fm=3,hm=4,pm=5,mm=6,gm=7;var xm=300,$i=301,Br=302,Uu=303,Bu=304,Fd=1e3,si=1001,Ud=1002,Pt=1003,cf=1004;var ym=1005;var La=1006,Yv=1007;var ko=1008;var Ya=1009,vm=1010,_m=1011,ks=1012,df=1013,On=1014,mn=1015,Nn=1016,ff=1017,hf=1018,Fo=1020,Sm=35902,bm=35899,Mm=1021,Lm=1022,zn=1023,ui=1026,hi=1027,wm=1028,pf=1029,Or=1030,mf=1031;var gf=1033,Ou=33776,Nu=33777,zu=33778,Hu=33779,xf=35840,yf=35841,vf=35842,_f=35843,Sf=36196,bf=37492,Mf=37496,Lf=37488,wf=37489,Vu=37490,Cf=37491,If=37808,Af=37809,Tf=37810,Ef=37811,Pf=37812,Rf=37813,Df=37814,kf=37815,Ff=37816,Uf=37817,Bf=37818,Of=37819,Nf=37820,zf=37821,Hf=36492,Vf=36494,Gf=36495,Wf=36283,qf=36284,Gu=36285,Xf=36286;var mu=2300,Bd=2301,Cd=2302,Zp=2303,Jp=2400,jp=2401,Qp=2402;var Zv=3200;var Cm=0,Jv=1,Ki="",Xa="srgb",gu="srgb-linear",xu="linear",dt="srgb";var Id=7680;var jv=519,Qv=512,e_=513,t_=514,Im=515,a_=516,n_=517,Am=518,Tm=519,Em=35044,Pm=35048;var Rm="300 es",fn=2e3,yu=2001;function lL(a){for(let e=a.length-1;e>=0;--e)if(a[e]>=65535)return!0;return!1}var uL={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(uL.Float16Array=Float16Array);function cL(a){return ArrayBuffer.isView(a)&&!(a instanceof DataView)}function vu(a){return document.createElementNS("http://www.w3.org/1999/xhtml",a)}function i_(){let a=vu("canvas");return a.style.display="block",a}var Ky={},Ms=null;function _u(...a){let e="THREE."+a.shift();Ms?Ms("log",e,...a):console.log(e,...a)}function r_(a){let e=a[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=a[1];t&&t.isStackTrace?a[0]+=" "+t.getLocation():a[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return a}function Ee(...a){a=r_(a);let e="THREE."+a.shift();if(Ms)Ms("warn",e,...a);else{let t=a[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...a)}}function ke(...a){a=r_(a);let e="THREE."+a.shift();if(Ms)Ms("error",e,...a);else{let t=a[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...a)}}function li(...a){let e=a.join(" ");e in Ky||(Ky[e]=!0,Ee(...a))}function o_(a,e,t){return new Promise(function(n,i){function r(){switch(a.clientWaitSync(e,a.SYNC_FLUSH_COMMANDS_BIT,0)){case a.WAIT_FAILED:i();break;case a.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var s_={[Ad]:Ad,[Ed]:Dd,[Pd]:Pd,[bs]:Rd,[Td]:Td,[Dd]:Ed,[kd]:kd,[Rd]:bs},ci=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let i=n[e];if(i!==void 0){let r=i.indexOf(t);r!==-1&&i.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let i=n.slice(0);for(let r=0,o=i.length;r<o;r++)i[r].call(this,e);e.target=null}}},ua=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Yy=1234567,hu=Math.PI/180,Ls=180/Math.PI;function Nr(){let a=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(ua[a&255]+ua[a>>8&255]+ua[a>>16&255]+ua[a>>24&255]+"-"+ua[e&255]+ua[e>>8&255]+"-"+ua[e>>16&15|64]+ua[e>>24&255]+"-"+ua[t&63|128]+ua[t>>8&255]+"-"+ua[t>>16&255]+ua[t>>24&255]+ua[n&255]+ua[n>>8&255]+ua[n>>16&255]+ua[n>>24&255]).toLowerCase()}function Ye(a,e,t){return Math.max(e,Math.min(t,a))}function Dm(a,e){return(a%e+e)%e}function dL(a,e,t,n,i){return n+(a-e)*(i-n)/(t-e)}function fL(a,e,t){return a!==e?(t-a)/(e-a):0}function pu(a,e,t){return(1-t)*a+t*e}function hL(a,e,t,n){return pu(a,e,1-Math.exp(-t*n))}function pL(a,e=1){return e-Math.abs(Dm(a,e*2)-e)}function mL(a,e,t){return a<=e?0:a>=t?1:(a=(a-e)/(t-e),a*a*(3-2*a))}function gL(a,e,t){return a<=e?0:a>=t?1:(a=(a-e)/(t-e),a*a*a*(a*(a*6-15)+10))}function xL(a,e){return a+Math.floor(Math.random()*(e-a+1))}function yL(a,e){return a+Math.random()*(e-a)}function vL(a){return a*(.5-Math.random())}function _L(a){a!==void 0&&(Yy=a);let e=Yy+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function SL(a){return a*hu}function bL(a){return a*Ls}function ML(a){return a>0&&Number.isInteger(a)&&2**Math.round(Math.log2(a))===a}function LL(a){return Math.pow(2,Math.ceil(Math.log2(a)))}function Wu(a){return Math.pow(2,Math.floor(Math.log2(a)))}function wL(a,e,t,n,i){let r=Math.cos,o=Math.sin,s=r(t/2),l=o(t/2),u=r((e+n)/2),c=o((e+n)/2),f=r((e-n)/2),h=o((e-n)/2),d=r((n-e)/2),g=o((n-e)/2);switch(i){case"XYX":a.set(s*c,l*f,l*h,s*u);break;case"YZY":a.set(l*h,s*c,l*f,s*u);break;case"ZXZ":a.set(l*f,l*h,s*c,s*u);break;case"XZX":a.set(s*c,l*g,l*d,s*u);break;case"YXY":a.set(l*d,s*c,l*g,s*u);break;case"ZYZ":a.set(l*g,l*d,s*c,s*u);break;default:Ee("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+i)}}function $f(a){switch(a.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function km(a,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return a;let t=$f(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(a/t,-1)}function Fm(a,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return a;let t=$f(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(a*t)}var Dt={DEG2RAD:hu,RAD2DEG:Ls,generateUUID:Nr,clamp:Ye,euclideanModulo:Dm,mapLinear:dL,inverseLerp:fL,lerp:pu,damp:hL,pingpong:pL,smoothstep:mL,smootherstep:gL,randInt:xL,randFloat:yL,randFloatSpread:vL,seededRandom:_L,degToRad:SL,radToDeg:bL,isPowerOfTwo:ML,ceilPowerOfTwo:LL,floorPowerOfTwo:Wu,setQuaternionFromProperEuler:wL,normalize:Fm,denormalize:km},Ze=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,i=e.elements;return this.x=i[0]*t+i[3]*n+i[6],this.y=i[1]*t+i[4]*n+i[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Ye(this.x,e.x,t.x),this.y=Ye(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Ye(this.x,e,t),this.y=Ye(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ye(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ye(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),i=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*n-o*i+e.x,this.y=r*i+o*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Rt=class{constructor(e=0,t=0,n=0,i=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=i}static slerpFlat(e,t,n,i,r,o,s){let l=n[i+0],u=n[i+1],c=n[i+2],f=n[i+3],h=r[o+0],d=r[o+1],g=r[o+2],v=r[o+3];if(f!==v||l!==h||u!==d||c!==g){let m=l*h+u*d+c*g+f*v;m<0&&(h=-h,d=-d,g=-g,v=-v,m=-m);let x=1-s;if(m<.9995){let b=Math.acos(m),I=Math.sin(b);x=Math.sin(x*b)/I,s=Math.sin(s*b)/I,l=l*x+h*s,u=u*x+d*s,c=c*x+g*s,f=f*x+v*s}else{l=l*x+h*s,u=u*x+d*s,c=c*x+g*s,f=f*x+v*s;let b=1/Math.sqrt(l*l+u*u+c*c+f*f);l*=b,u*=b,c*=b,f*=b}}e[t]=l,e[t+1]=u,e[t+2]=c,e[t+3]=f}static multiplyQuaternionsFlat(e,t,n,i,r,o){let s=n[i],l=n[i+1],u=n[i+2],c=n[i+3],f=r[o],h=r[o+1],d=r[o+2],g=r[o+3];return e[t]=s*g+c*f+l*d-u*h,e[t+1]=l*g+c*h+u*f-s*d,e[t+2]=u*g+c*d+s*h-l*f,e[t+3]=c*g-s*f-l*h-u*d,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,i){return this._x=e,this._y=t,this._z=n,this._w=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,i=e._y,r=e._z,o=e._order,s=Math.cos,l=Math.sin,u=s(n/2),c=s(i/2),f=s(r/2),h=l(n/2),d=l(i/2),g=l(r/2);switch(o){case"XYZ":this._x=h*c*f+u*d*g,this._y=u*d*f-h*c*g,this._z=u*c*g+h*d*f,this._w=u*c*f-h*d*g;break;case"YXZ":this._x=h*c*f+u*d*g,this._y=u*d*f-h*c*g,this._z=u*c*g-h*d*f,this._w=u*c*f+h*d*g;break;case"ZXY":this._x=h*c*f-u*d*g,this._y=u*d*f+h*c*g,this._z=u*c*g+h*d*f,this._w=u*c*f-h*d*g;break;case"ZYX":this._x=h*c*f-u*d*g,this._y=u*d*f+h*c*g,this._z=u*c*g-h*d*f,this._w=u*c*f+h*d*g;break;case"YZX":this._x=h*c*f+u*d*g,this._y=u*d*f+h*c*g,this._z=u*c*g-h*d*f,this._w=u*c*f-h*d*g;break;case"XZY":this._x=h*c*f-u*d*g,this._y=u*d*f-h*c*g,this._z=u*c*g+h*d*f,this._w=u*c*f+h*d*g;break;default:Ee("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,i=Math.sin(n);return this._x=e.x*i,this._y=e.y*i,this._z=e.z*i,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],i=t[4],r=t[8],o=t[1],s=t[5],l=t[9],u=t[2],c=t[6],f=t[10],h=n+s+f;if(h>0){let d=.5/Math.sqrt(h+1);this._w=.25/d,this._x=(c-l)*d,this._y=(r-u)*d,this._z=(o-i)*d}else if(n>s&&n>f){let d=2*Math.sqrt(1+n-s-f);this._w=(c-l)/d,this._x=.25*d,this._y=(i+o)/d,this._z=(r+u)/d}else if(s>f){let d=2*Math.sqrt(1+s-n-f);this._w=(r-u)/d,this._x=(i+o)/d,this._y=.25*d,this._z=(l+c)/d}else{let d=2*Math.sqrt(1+f-n-s);this._w=(o-i)/d,this._x=(r+u)/d,this._y=(l+c)/d,this._z=.25*d}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Ye(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let i=Math.min(1,t/n);return this.slerp(e,i),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,i=e._y,r=e._z,o=e._w,s=t._x,l=t._y,u=t._z,c=t._w;return this._x=n*c+o*s+i*u-r*l,this._y=i*c+o*l+r*s-n*u,this._z=r*c+o*u+n*l-i*s,this._w=o*c-n*s-i*l-r*u,this._onChangeCallback(),this}slerp(e,t){let n=e._x,i=e._y,r=e._z,o=e._w,s=this.dot(e);s<0&&(n=-n,i=-i,r=-r,o=-o,s=-s);let l=1-t;if(s<.9995){let u=Math.acos(s),c=Math.sin(u);l=Math.sin(l*u)/c,t=Math.sin(t*u)/c,this._x=this._x*l+n*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),i=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(i*Math.sin(e),i*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},P=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(Zy.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(Zy.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*i,this.y=r[1]*t+r[4]*n+r[7]*i,this.z=r[2]*t+r[5]*n+r[8]*i,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,i=this.z,r=e.elements,o=1/(r[3]*t+r[7]*n+r[11]*i+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*i+r[12])*o,this.y=(r[1]*t+r[5]*n+r[9]*i+r[13])*o,this.z=(r[2]*t+r[6]*n+r[10]*i+r[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,i=this.z,r=e.x,o=e.y,s=e.z,l=e.w,u=2*(o*i-s*n),c=2*(s*t-r*i),f=2*(r*n-o*t);return this.x=t+l*u+o*f-s*c,this.y=n+l*c+s*u-r*f,this.z=i+l*f+r*c-o*u,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*i,this.y=r[1]*t+r[5]*n+r[9]*i,this.z=r[2]*t+r[6]*n+r[10]*i,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Ye(this.x,e.x,t.x),this.y=Ye(this.y,e.y,t.y),this.z=Ye(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Ye(this.x,e,t),this.y=Ye(this.y,e,t),this.z=Ye(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ye(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,i=e.y,r=e.z,o=t.x,s=t.y,l=t.z;return this.x=i*l-r*s,this.y=r*o-n*l,this.z=n*s-i*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return Ap.copy(this).projectOnVector(e),this.sub(Ap)}reflect(e){return this.sub(Ap.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ye(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,i=this.z-e.z;return t*t+n*n+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let i=Math.sin(t)*e;return this.x=i*Math.sin(n),this.y=Math.cos(t)*e,this.z=i*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),i=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=i,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Ap=new P,Zy=new Rt,Be=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,i,r,o,s,l,u){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,i,r,o,s,l,u)}set(e,t,n,i,r,o,s,l,u){let c=this.elements;return c[0]=e,c[1]=i,c[2]=s,c[3]=t,c[4]=r,c[5]=l,c[6]=n,c[7]=o,c[8]=u,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,i=t.elements,r=this.elements,o=n[0],s=n[3],l=n[6],u=n[1],c=n[4],f=n[7],h=n[2],d=n[5],g=n[8],v=i[0],m=i[3],x=i[6],b=i[1],I=i[4],L=i[7],A=i[2],w=i[5],y=i[8];return r[0]=o*v+s*b+l*A,r[3]=o*m+s*I+l*w,r[6]=o*x+s*L+l*y,r[1]=u*v+c*b+f*A,r[4]=u*m+c*I+f*w,r[7]=u*x+c*L+f*y,r[2]=h*v+d*b+g*A,r[5]=h*m+d*I+g*w,r[8]=h*x+d*L+g*y,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],o=e[4],s=e[5],l=e[6],u=e[7],c=e[8];return t*o*c-t*s*u-n*r*c+n*s*l+i*r*u-i*o*l}invert(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],o=e[4],s=e[5],l=e[6],u=e[7],c=e[8],f=c*o-s*u,h=s*l-c*r,d=u*r-o*l,g=t*f+n*h+i*d;if(g===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/g;return e[0]=f*v,e[1]=(i*u-c*n)*v,e[2]=(s*n-i*o)*v,e[3]=h*v,e[4]=(c*t-i*l)*v,e[5]=(i*r-s*t)*v,e[6]=d*v,e[7]=(n*l-u*t)*v,e[8]=(o*t-n*r)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,i,r,o,s){let l=Math.cos(r),u=Math.sin(r);return this.set(n*l,n*u,-n*(l*o+u*s)+o+e,-i*u,i*l,-i*(-u*o+l*s)+s+t,0,0,1),this}scale(e,t){return li("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Tp.makeScale(e,t)),this}rotate(e){return li("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Tp.makeRotation(-e)),this}translate(e,t){return li("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Tp.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let i=0;i<9;i++)if(t[i]!==n[i])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Tp=new Be,Jy=new Be().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),jy=new Be().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function CL(){let a={enabled:!0,workingColorSpace:gu,spaces:{},convert:function(i,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===dt&&(i.r=Wi(i.r),i.g=Wi(i.g),i.b=Wi(i.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(i.applyMatrix3(this.spaces[r].toXYZ),i.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===dt&&(i.r=Ss(i.r),i.g=Ss(i.g),i.b=Ss(i.b))),i},workingToColorSpace:function(i,r){return this.convert(i,this.workingColorSpace,r)},colorSpaceToWorking:function(i,r){return this.convert(i,r,this.workingColorSpace)},getPrimaries:function(i){return this.spaces[i].primaries},getTransfer:function(i){return i===Ki?xu:this.spaces[i].transfer},getToneMappingMode:function(i){return this.spaces[i].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(i,r=this.workingColorSpace){return i.fromArray(this.spaces[r].luminanceCoefficients)},define:function(i){Object.assign(this.spaces,i)},_getMatrix:function(i,r,o){return i.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(i){return this.spaces[i].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(i=this.workingColorSpace){return this.spaces[i].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return a.define({[gu]:{primaries:e,whitePoint:n,transfer:xu,toXYZ:Jy,fromXYZ:jy,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:Xa},outputColorSpaceConfig:{drawingBufferColorSpace:Xa}},[Xa]:{primaries:e,whitePoint:n,transfer:dt,toXYZ:Jy,fromXYZ:jy,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:Xa}}}),a}var tt=CL();function Wi(a){return a<.04045?a*.0773993808:Math.pow(a*.9478672986+.0521327014,2.4)}function Ss(a){return a<.0031308?a*12.92:1.055*Math.pow(a,.41666)-.055}var ls,Od=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{ls===void 0&&(ls=vu("canvas")),ls.width=e.width,ls.height=e.height;let i=ls.getContext("2d");e instanceof ImageData?i.putImageData(e,0,0):i.drawImage(e,0,0,e.width,e.height),n=ls}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=vu("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let i=n.getImageData(0,0,e.width,e.height),r=i.data;for(let o=0;o<r.length;o++)r[o]=Wi(r[o]/255)*255;return n.putImageData(i,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(Wi(t[n]/255)*255):t[n]=Wi(t[n]);return{data:t,width:e.width,height:e.height}}else return Ee("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},IL=0,ws=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:IL++}),this.uuid=Nr(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},i=this.data;if(i!==null){let r;if(Array.isArray(i)){r=[];for(let o=0,s=i.length;o<s;o++)i[o].isDataTexture?r.push(Ep(i[o].image)):r.push(Ep(i[o]))}else r=Ep(i);n.url=r}return t||(e.images[this.uuid]=n),n}};function Ep(a){return typeof HTMLImageElement<"u"&&a instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&a instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&a instanceof ImageBitmap?Od.getDataURL(a):a.data?{data:Array.from(a.data),width:a.width,height:a.height,type:a.data.constructor.name}:(Ee("Texture: Unable to serialize Texture."),{})}var AL=0,Pp=new P,ka=class a extends ci{constructor(e=a.DEFAULT_IMAGE,t=a.DEFAULT_MAPPING,n=si,i=si,r=La,o=ko,s=zn,l=Ya,u=a.DEFAULT_ANISOTROPY,c=Ki){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:AL++}),this.uuid=Nr(),this.name="",this.source=new ws(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=i,this.magFilter=r,this.minFilter=o,this.anisotropy=u,this.format=s,this.internalFormat=null,this.type=l,this.offset=new Ze(0,0),this.repeat=new Ze(1,1),this.center=new Ze(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Be,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=c,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Pp).x}get height(){return this.source.getSize(Pp).y}get depth(){return this.source.getSize(Pp).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Ee(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Ee(`Texture.setValues(): property '${t}' does not exist.`);continue}i&&n&&i.isVector2&&n.isVector2||i&&n&&i.isVector3&&n.isVector3||i&&n&&i.isMatrix3&&n.isMatrix3?i.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==xm)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case Fd:e.x=e.x-Math.floor(e.x);break;case si:e.x=e.x<0?0:1;break;case Ud:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case Fd:e.y=e.y-Math.floor(e.y);break;case si:e.y=e.y<0?0:1;break;case Ud:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};ka.DEFAULT_IMAGE=null;ka.DEFAULT_MAPPING=xm;ka.DEFAULT_ANISOTROPY=1;var St=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,i=1){this.x=e,this.y=t,this.z=n,this.w=i}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,i){return this.x=e,this.y=t,this.z=n,this.w=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,i=this.z,r=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*i+o[12]*r,this.y=o[1]*t+o[5]*n+o[9]*i+o[13]*r,this.z=o[2]*t+o[6]*n+o[10]*i+o[14]*r,this.w=o[3]*t+o[7]*n+o[11]*i+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Ye(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,i,r,l=e.elements,u=l[0],c=l[4],f=l[8],h=l[1],d=l[5],g=l[9],v=l[2],m=l[6],x=l[10];if(Math.abs(c-h)<.01&&Math.abs(f-v)<.01&&Math.abs(g-m)<.01){if(Math.abs(c+h)<.1&&Math.abs(f+v)<.1&&Math.abs(g+m)<.1&&Math.abs(u+d+x-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let I=(u+1)/2,L=(d+1)/2,A=(x+1)/2,w=(c+h)/4,y=(f+v)/4,M=(g+m)/4;return I>L&&I>A?I<.01?(n=0,i=.707106781,r=.707106781):(n=Math.sqrt(I),i=w/n,r=y/n):L>A?L<.01?(n=.707106781,i=0,r=.707106781):(i=Math.sqrt(L),n=w/i,r=M/i):A<.01?(n=.707106781,i=.707106781,r=0):(r=Math.sqrt(A),n=y/r,i=M/r),this.set(n,i,r,t),this}let b=Math.sqrt((m-g)*(m-g)+(f-v)*(f-v)+(h-c)*(h-c));return Math.abs(b)<.001&&(b=1),this.x=(m-g)/b,this.y=(f-v)/b,this.z=(h-c)/b,this.w=Math.acos((u+d+x-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Ye(this.x,e.x,t.x),this.y=Ye(this.y,e.y,t.y),this.z=Ye(this.z,e.z,t.z),this.w=Ye(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Ye(this.x,e,t),this.y=Ye(this.y,e,t),this.z=Ye(this.z,e,t),this.w=Ye(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ye(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Nd=class extends ci{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:La,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new St(0,0,e,t),this.scissorTest=!1,this.viewport=new St(0,0,e,t),this.textures=[];let i=n.count;for(let r=0;r<i;r++)this.textures[r]=new ka({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:La,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let s=this.textures[r],l=s.images?s.images[0]:s.image;l.width=e,l.height=t,l.depth=n,s.isData3DTexture!==!0&&(s.isArrayTexture=l.depth>1)}let i=this._depthTexture;this.textures.length===0&&i!==null&&i.renderTarget===this&&(i.image.width=e,i.image.height=t,i.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let i=Object.assign({},e.textures[t].image);this.textures[t].source=new ws(i)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},$a=class extends Nd{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},Su=class extends ka{constructor(e=null,t=1,n=1,i=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:i},this.magFilter=Pt,this.minFilter=Pt,this.wrapR=si,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var zd=class extends ka{constructor(e=null,t=1,n=1,i=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:i},this.magFilter=Pt,this.minFilter=Pt,this.wrapR=si,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var At=class a{static{this.prototype.isMatrix4=!0}constructor(e,t,n,i,r,o,s,l,u,c,f,h,d,g,v,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,i,r,o,s,l,u,c,f,h,d,g,v,m)}set(e,t,n,i,r,o,s,l,u,c,f,h,d,g,v,m){let x=this.elements;return x[0]=e,x[4]=t,x[8]=n,x[12]=i,x[1]=r,x[5]=o,x[9]=s,x[13]=l,x[2]=u,x[6]=c,x[10]=f,x[14]=h,x[3]=d,x[7]=g,x[11]=v,x[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new a().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,i=1/us.setFromMatrixColumn(e,0).length(),r=1/us.setFromMatrixColumn(e,1).length(),o=1/us.setFromMatrixColumn(e,2).length();return t[0]=n[0]*i,t[1]=n[1]*i,t[2]=n[2]*i,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,i=e.y,r=e.z,o=Math.cos(n),s=Math.sin(n),l=Math.cos(i),u=Math.sin(i),c=Math.cos(r),f=Math.sin(r);if(e.order==="XYZ"){let h=o*c,d=o*f,g=s*c,v=s*f;t[0]=l*c,t[4]=-l*f,t[8]=u,t[1]=d+g*u,t[5]=h-v*u,t[9]=-s*l,t[2]=v-h*u,t[6]=g+d*u,t[10]=o*l}else if(e.order==="YXZ"){let h=l*c,d=l*f,g=u*c,v=u*f;t[0]=h+v*s,t[4]=g*s-d,t[8]=o*u,t[1]=o*f,t[5]=o*c,t[9]=-s,t[2]=d*s-g,t[6]=v+h*s,t[10]=o*l}else if(e.order==="ZXY"){let h=l*c,d=l*f,g=u*c,v=u*f;t[0]=h-v*s,t[4]=-o*f,t[8]=g+d*s,t[1]=d+g*s,t[5]=o*c,t[9]=v-h*s,t[2]=-o*u,t[6]=s,t[10]=o*l}else if(e.order==="ZYX"){let h=o*c,d=o*f,g=s*c,v=s*f;t[0]=l*c,t[4]=g*u-d,t[8]=h*u+v,t[1]=l*f,t[5]=v*u+h,t[9]=d*u-g,t[2]=-u,t[6]=s*l,t[10]=o*l}else if(e.order==="YZX"){let h=o*l,d=o*u,g=s*l,v=s*u;t[0]=l*c,t[4]=v-h*f,t[8]=g*f+d,t[1]=f,t[5]=o*c,t[9]=-s*c,t[2]=-u*c,t[6]=d*f+g,t[10]=h-v*f}else if(e.order==="XZY"){let h=o*l,d=o*u,g=s*l,v=s*u;t[0]=l*c,t[4]=-f,t[8]=u*c,t[1]=h*f+v,t[5]=o*c,t[9]=d*f-g,t[2]=g*f-d,t[6]=s*c,t[10]=v*f+h}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(TL,e,EL)}lookAt(e,t,n){let i=this.elements;return Wa.subVectors(e,t),Wa.lengthSq()===0&&(Wa.z=1),Wa.normalize(),wr.crossVectors(n,Wa),wr.lengthSq()===0&&(Math.abs(n.z)===1?Wa.x+=1e-4:Wa.z+=1e-4,Wa.normalize(),wr.crossVectors(n,Wa)),wr.normalize(),Jc.crossVectors(Wa,wr),i[0]=wr.x,i[4]=Jc.x,i[8]=Wa.x,i[1]=wr.y,i[5]=Jc.y,i[9]=Wa.y,i[2]=wr.z,i[6]=Jc.z,i[10]=Wa.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,i=t.elements,r=this.elements,o=n[0],s=n[4],l=n[8],u=n[12],c=n[1],f=n[5],h=n[9],d=n[13],g=n[2],v=n[6],m=n[10],x=n[14],b=n[3],I=n[7],L=n[11],A=n[15],w=i[0],y=i[4],M=i[8],U=i[12],E=i[1],F=i[5],H=i[9],D=i[13],V=i[2],q=i[6],j=i[10],W=i[14],Q=i[3],X=i[7],ee=i[11],ve=i[15];return r[0]=o*w+s*E+l*V+u*Q,r[4]=o*y+s*F+l*q+u*X,r[8]=o*M+s*H+l*j+u*ee,r[12]=o*U+s*D+l*W+u*ve,r[1]=c*w+f*E+h*V+d*Q,r[5]=c*y+f*F+h*q+d*X,r[9]=c*M+f*H+h*j+d*ee,r[13]=c*U+f*D+h*W+d*ve,r[2]=g*w+v*E+m*V+x*Q,r[6]=g*y+v*F+m*q+x*X,r[10]=g*M+v*H+m*j+x*ee,r[14]=g*U+v*D+m*W+x*ve,r[3]=b*w+I*E+L*V+A*Q,r[7]=b*y+I*F+L*q+A*X,r[11]=b*M+I*H+L*j+A*ee,r[15]=b*U+I*D+L*W+A*ve,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],i=e[8],r=e[12],o=e[1],s=e[5],l=e[9],u=e[13],c=e[2],f=e[6],h=e[10],d=e[14],g=e[3],v=e[7],m=e[11],x=e[15],b=l*d-u*h,I=s*d-u*f,L=s*h-l*f,A=o*d-u*c,w=o*h-l*c,y=o*f-s*c;return t*(v*b-m*I+x*L)-n*(g*b-m*A+x*w)+i*(g*I-v*A+x*y)-r*(g*L-v*w+m*y)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],i=e[8],r=e[1],o=e[5],s=e[9],l=e[2],u=e[6],c=e[10];return t*(o*c-s*u)-n*(r*c-s*l)+i*(r*u-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let i=this.elements;return e.isVector3?(i[12]=e.x,i[13]=e.y,i[14]=e.z):(i[12]=e,i[13]=t,i[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],o=e[4],s=e[5],l=e[6],u=e[7],c=e[8],f=e[9],h=e[10],d=e[11],g=e[12],v=e[13],m=e[14],x=e[15],b=t*s-n*o,I=t*l-i*o,L=t*u-r*o,A=n*l-i*s,w=n*u-r*s,y=i*u-r*l,M=c*v-f*g,U=c*m-h*g,E=c*x-d*g,F=f*m-h*v,H=f*x-d*v,D=h*x-d*m,V=b*D-I*H+L*F+A*E-w*U+y*M;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let q=1/V;return e[0]=(s*D-l*H+u*F)*q,e[1]=(i*H-n*D-r*F)*q,e[2]=(v*y-m*w+x*A)*q,e[3]=(h*w-f*y-d*A)*q,e[4]=(l*E-o*D-u*U)*q,e[5]=(t*D-i*E+r*U)*q,e[6]=(m*L-g*y-x*I)*q,e[7]=(c*y-h*L+d*I)*q,e[8]=(o*H-s*E+u*M)*q,e[9]=(n*E-t*H-r*M)*q,e[10]=(g*w-v*L+x*b)*q,e[11]=(f*L-c*w-d*b)*q,e[12]=(s*U-o*F-l*M)*q,e[13]=(t*F-n*U+i*M)*q,e[14]=(v*I-g*A-m*b)*q,e[15]=(c*A-f*I+h*b)*q,this}scale(e){let t=this.elements,n=e.x,i=e.y,r=e.z;return t[0]*=n,t[4]*=i,t[8]*=r,t[1]*=n,t[5]*=i,t[9]*=r,t[2]*=n,t[6]*=i,t[10]*=r,t[3]*=n,t[7]*=i,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],i=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,i))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),i=Math.sin(t),r=1-n,o=e.x,s=e.y,l=e.z,u=r*o,c=r*s;return this.set(u*o+n,u*s-i*l,u*l+i*s,0,u*s+i*l,c*s+n,c*l-i*o,0,u*l-i*s,c*l+i*o,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,i,r,o){return this.set(1,n,r,0,e,1,o,0,t,i,1,0,0,0,0,1),this}compose(e,t,n){let i=this.elements,r=t._x,o=t._y,s=t._z,l=t._w,u=r+r,c=o+o,f=s+s,h=r*u,d=r*c,g=r*f,v=o*c,m=o*f,x=s*f,b=l*u,I=l*c,L=l*f,A=n.x,w=n.y,y=n.z;return i[0]=(1-(v+x))*A,i[1]=(d+L)*A,i[2]=(g-I)*A,i[3]=0,i[4]=(d-L)*w,i[5]=(1-(h+x))*w,i[6]=(m+b)*w,i[7]=0,i[8]=(g+I)*y,i[9]=(m-b)*y,i[10]=(1-(h+v))*y,i[11]=0,i[12]=e.x,i[13]=e.y,i[14]=e.z,i[15]=1,this}decompose(e,t,n){let i=this.elements;e.x=i[12],e.y=i[13],e.z=i[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let o=us.set(i[0],i[1],i[2]).length(),s=us.set(i[4],i[5],i[6]).length(),l=us.set(i[8],i[9],i[10]).length();r<0&&(o=-o),Rn.copy(this);let u=1/o,c=1/s,f=1/l;return Rn.elements[0]*=u,Rn.elements[1]*=u,Rn.elements[2]*=u,Rn.elements[4]*=c,Rn.elements[5]*=c,Rn.elements[6]*=c,Rn.elements[8]*=f,Rn.elements[9]*=f,Rn.elements[10]*=f,t.setFromRotationMatrix(Rn),n.x=o,n.y=s,n.z=l,this}makePerspective(e,t,n,i,r,o,s=fn,l=!1){let u=this.elements,c=2*r/(t-e),f=2*r/(n-i),h=(t+e)/(t-e),d=(n+i)/(n-i),g,v;if(l)g=r/(o-r),v=o*r/(o-r);else if(s===fn)g=-(o+r)/(o-r),v=-2*o*r/(o-r);else if(s===yu)g=-o/(o-r),v=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+s);return u[0]=c,u[4]=0,u[8]=h,u[12]=0,u[1]=0,u[5]=f,u[9]=d,u[13]=0,u[2]=0,u[6]=0,u[10]=g,u[14]=v,u[3]=0,u[7]=0,u[11]=-1,u[15]=0,this}makeOrthographic(e,t,n,i,r,o,s=fn,l=!1){let u=this.elements,c=2/(t-e),f=2/(n-i),h=-(t+e)/(t-e),d=-(n+i)/(n-i),g,v;if(l)g=1/(o-r),v=o/(o-r);else if(s===fn)g=-2/(o-r),v=-(o+r)/(o-r);else if(s===yu)g=-1/(o-r),v=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+s);return u[0]=c,u[4]=0,u[8]=0,u[12]=h,u[1]=0,u[5]=f,u[9]=0,u[13]=d,u[2]=0,u[6]=0,u[10]=g,u[14]=v,u[3]=0,u[7]=0,u[11]=0,u[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let i=0;i<16;i++)if(t[i]!==n[i])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},us=new P,Rn=new At,TL=new P(0,0,0),EL=new P(1,1,1),wr=new P,Jc=new P,Wa=new P,Qy=new At,ev=new Rt,Bn=class a{constructor(e=0,t=0,n=0,i=a.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=i}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,i=this._order){return this._x=e,this._y=t,this._z=n,this._order=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let i=e.elements,r=i[0],o=i[4],s=i[8],l=i[1],u=i[5],c=i[9],f=i[2],h=i[6],d=i[10];switch(t){case"XYZ":this._y=Math.asin(Ye(s,-1,1)),Math.abs(s)<.9999999?(this._x=Math.atan2(-c,d),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(h,u),this._z=0);break;case"YXZ":this._x=Math.asin(-Ye(c,-1,1)),Math.abs(c)<.9999999?(this._y=Math.atan2(s,d),this._z=Math.atan2(l,u)):(this._y=Math.atan2(-f,r),this._z=0);break;case"ZXY":this._x=Math.asin(Ye(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(-f,d),this._z=Math.atan2(-o,u)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-Ye(f,-1,1)),Math.abs(f)<.9999999?(this._x=Math.atan2(h,d),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,u));break;case"YZX":this._z=Math.asin(Ye(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-c,u),this._y=Math.atan2(-f,r)):(this._x=0,this._y=Math.atan2(s,d));break;case"XZY":this._z=Math.asin(-Ye(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(h,u),this._y=Math.atan2(s,r)):(this._x=Math.atan2(-c,d),this._y=0);break;default:Ee("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return Qy.makeRotationFromQuaternion(e),this.setFromRotationMatrix(Qy,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return ev.setFromEuler(this),this.setFromQuaternion(ev,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Bn.DEFAULT_ORDER="XYZ";var bu=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},PL=0,tv=new P,cs=new Rt,Ni=new At,jc=new P,lu=new P,RL=new P,DL=new Rt,av=new P(1,0,0),nv=new P(0,1,0),iv=new P(0,0,1),rv={type:"added"},kL={type:"removed"},ds={type:"childadded",child:null},Rp={type:"childremoved",child:null},Dp=!0,kp=!0,hn=class a extends ci{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:PL++}),this.uuid=Nr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=a.DEFAULT_UP.clone();let e=new P,t=new Bn,n=new Rt,i=new P(1,1,1);function r(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:i},modelViewMatrix:{value:new At},normalMatrix:{value:new Be}}),this.matrix=new At,this.matrixWorld=new At,this.matrixAutoUpdate=Dp,this.matrixWorldAutoUpdate=kp,this.matrixWorldNeedsUpdate=!1,this.layers=new bu,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return cs.setFromAxisAngle(e,t),this.quaternion.multiply(cs),this}rotateOnWorldAxis(e,t){return cs.setFromAxisAngle(e,t),this.quaternion.premultiply(cs),this}rotateX(e){return this.rotateOnAxis(av,e)}rotateY(e){return this.rotateOnAxis(nv,e)}rotateZ(e){return this.rotateOnAxis(iv,e)}translateOnAxis(e,t){return tv.copy(e).applyQuaternion(this.quaternion),this.position.add(tv.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(av,e)}translateY(e){return this.translateOnAxis(nv,e)}translateZ(e){return this.translateOnAxis(iv,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(Ni.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?jc.copy(e):jc.set(e,t,n);let i=this.parent;this.updateWorldMatrix(!0,!1),lu.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Ni.lookAt(lu,jc,this.up):Ni.lookAt(jc,lu,this.up),this.quaternion.setFromRotationMatrix(Ni),i&&(Ni.extractRotation(i.matrixWorld),cs.setFromRotationMatrix(Ni),this.quaternion.premultiply(cs.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(ke("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(rv),ds.child=e,this.dispatchEvent(ds),ds.child=null):ke("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(kL),Rp.child=e,this.dispatchEvent(Rp),Rp.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),Ni.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),Ni.multiply(e.parent.matrixWorld)),e.applyMatrix4(Ni),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(rv),ds.child=e,this.dispatchEvent(ds),ds.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,i=this.children.length;n<i;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let i=this.children;for(let r=0,o=i.length;r<o;r++)i[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(lu,e,RL),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(lu,DL,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,i=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-r[8]*i,r[13]+=n-r[1]*t-r[5]*n-r[9]*i,r[14]+=i-r[2]*t-r[6]*n-r[10]*i}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let i=this.parent;if(e===!0&&i!==null&&i.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let o=0,s=r.length;o<s;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let i={};i.uuid=this.uuid,i.type=this.type,i.name=this.name,i.castShadow=this.castShadow,i.receiveShadow=this.receiveShadow,i.visible=this.visible,i.frustumCulled=this.frustumCulled,i.renderOrder=this.renderOrder,i.static=this.static,i.matrixAutoUpdate=this.matrixAutoUpdate,i.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(i.userData=this.userData),i.layers=this.layers.mask,i.matrix=this.matrix.toArray(),i.up=this.up.toArray(),this.pivot!==null&&(i.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(i.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(i.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(i.count=this.count),this.isInstancedMesh&&(i.type="InstancedMesh",i.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(i.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(i.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(i.type="BatchedMesh",i.perObjectFrustumCulled=this.perObjectFrustumCulled,i.sortObjects=this.sortObjects,i.drawRanges=this._drawRanges,i.reservedRanges=this._reservedRanges,i.geometryInfo=this._geometryInfo.map(s=>({...s,boundingBox:s.boundingBox?s.boundingBox.toJSON():void 0,boundingSphere:s.boundingSphere?s.boundingSphere.toJSON():void 0})),i.instanceInfo=this._instanceInfo.map(s=>({...s})),i.availableInstanceIds=this._availableInstanceIds.slice(),i.availableGeometryIds=this._availableGeometryIds.slice(),i.nextIndexStart=this._nextIndexStart,i.nextVertexStart=this._nextVertexStart,i.geometryCount=this._geometryCount,i.maxInstanceCount=this._maxInstanceCount,i.maxVertexCount=this._maxVertexCount,i.maxIndexCount=this._maxIndexCount,i.geometryInitialized=this._geometryInitialized,i.matricesTexture=this._matricesTexture.toJSON(e),i.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(i.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(i.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(i.boundingBox=this.boundingBox.toJSON()));function r(s,l){return s[l.uuid]===void 0&&(s[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?i.background=this.background.toJSON():this.background.isTexture&&(i.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(i.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){i.geometry=r(e.geometries,this.geometry);let s=this.geometry.parameters;if(s!==void 0&&s.shapes!==void 0){let l=s.shapes;if(Array.isArray(l))for(let u=0,c=l.length;u<c;u++){let f=l[u];r(e.shapes,f)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(i.bindMode=this.bindMode,i.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),i.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let s=[];for(let l=0,u=this.material.length;l<u;l++)s.push(r(e.materials,this.material[l]));i.material=s}else i.material=r(e.materials,this.material);if(this.children.length>0){i.children=[];for(let s=0;s<this.children.length;s++)i.children.push(this.children[s].toJSON(e).object)}if(this.animations.length>0){i.animations=[];for(let s=0;s<this.animations.length;s++){let l=this.animations[s];i.animations.push(r(e.animations,l))}}if(t){let s=o(e.geometries),l=o(e.materials),u=o(e.textures),c=o(e.images),f=o(e.shapes),h=o(e.skeletons),d=o(e.animations),g=o(e.nodes);s.length>0&&(n.geometries=s),l.length>0&&(n.materials=l),u.length>0&&(n.textures=u),c.length>0&&(n.images=c),f.length>0&&(n.shapes=f),h.length>0&&(n.skeletons=h),d.length>0&&(n.animations=d),g.length>0&&(n.nodes=g)}return n.object=i,n;function o(s){let l=[];for(let u in s){let c=s[u];delete c.metadata,l.push(c)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let i=e.children[n];this.add(i.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return li('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Dp}static set DEFAULT_MATRIX_AUTO_UPDATE(e){li('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Dp=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return li('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),kp}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){li('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),kp=e}};hn.DEFAULT_UP=new P(0,1,0);var To=class extends hn{constructor(){super(),this.isGroup=!0,this.type="Group"}},FL={type:"move"},Cs=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new To,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new To,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new P,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new P),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new To,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new P,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new P,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let i=null,r=null,o=null,s=this._targetRay,l=this._grip,u=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(u&&e.hand){o=!0;for(let v of e.hand.values()){let m=t.getJointPose(v,n),x=this._getHandJoint(u,v);m!==null&&(x.matrix.fromArray(m.transform.matrix),x.matrix.decompose(x.position,x.quaternion,x.scale),x.matrixWorldNeedsUpdate=!0,x.jointRadius=m.radius),x.visible=m!==null}let c=u.joints["index-finger-tip"],f=u.joints["thumb-tip"],h=c.position.distanceTo(f.position),d=.02,g=.005;u.inputState.pinching&&h>d+g?(u.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!u.inputState.pinching&&h<=d-g&&(u.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));s!==null&&(i=t.getPose(e.targetRaySpace,n),i===null&&r!==null&&(i=r),i!==null&&(s.matrix.fromArray(i.transform.matrix),s.matrix.decompose(s.position,s.quaternion,s.scale),s.matrixWorldNeedsUpdate=!0,i.linearVelocity?(s.hasLinearVelocity=!0,s.linearVelocity.copy(i.linearVelocity)):s.hasLinearVelocity=!1,i.angularVelocity?(s.hasAngularVelocity=!0,s.angularVelocity.copy(i.angularVelocity)):s.hasAngularVelocity=!1,this.dispatchEvent(FL)))}return s!==null&&(s.visible=i!==null),l!==null&&(l.visible=r!==null),u!==null&&(u.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new To;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},l_={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Dn={h:0,s:0,l:0},Lo={h:0,s:0,l:0};function Fp(a,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?a+(e-a)*6*t:t<1/2?e:t<2/3?a+(e-a)*6*(2/3-t):a}var it=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let i=e;i&&i.isColor?this.copy(i):typeof i=="number"?this.setHex(i):typeof i=="string"&&this.setStyle(i)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=Xa){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,tt.colorSpaceToWorking(this,t),this}setRGB(e,t,n,i=tt.workingColorSpace){return this.r=e,this.g=t,this.b=n,tt.colorSpaceToWorking(this,i),this}setHSL(e,t,n,i=tt.workingColorSpace){if(e=Dm(e,1),t=Ye(t,0,1),n=Ye(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,o=2*n-r;this.r=Fp(o,r,e+1/3),this.g=Fp(o,r,e),this.b=Fp(o,r,e-1/3)}return tt.colorSpaceToWorking(this,i),this}setStyle(e,t=Xa){function n(r){r!==void 0&&parseFloat(r)<1&&Ee("Color: Alpha component of "+e+" will be ignored.")}let i;if(i=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=i[1],s=i[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(s))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(s))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(s))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Ee("Color: Unknown color model "+e)}}else if(i=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=i[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);Ee("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=Xa){let n=l_[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Ee("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=Wi(e.r),this.g=Wi(e.g),this.b=Wi(e.b),this}copyLinearToSRGB(e){return this.r=Ss(e.r),this.g=Ss(e.g),this.b=Ss(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=Xa){return tt.workingToColorSpace(ca.copy(this),e),Math.round(Ye(ca.r*255,0,255))*65536+Math.round(Ye(ca.g*255,0,255))*256+Math.round(Ye(ca.b*255,0,255))}getHexString(e=Xa){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=tt.workingColorSpace){tt.workingToColorSpace(ca.copy(this),t);let n=ca.r,i=ca.g,r=ca.b,o=Math.max(n,i,r),s=Math.min(n,i,r),l,u,c=(s+o)/2;if(s===o)l=0,u=0;else{let f=o-s;switch(u=c<=.5?f/(o+s):f/(2-o-s),o){case n:l=(i-r)/f+(i<r?6:0);break;case i:l=(r-n)/f+2;break;case r:l=(n-i)/f+4;break}l/=6}return e.h=l,e.s=u,e.l=c,e}getRGB(e,t=tt.workingColorSpace){return tt.workingToColorSpace(ca.copy(this),t),e.r=ca.r,e.g=ca.g,e.b=ca.b,e}getStyle(e=Xa){tt.workingToColorSpace(ca.copy(this),e);let t=ca.r,n=ca.g,i=ca.b;return e!==Xa?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${i.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(i*255)})`}offsetHSL(e,t,n){return this.getHSL(Dn),this.setHSL(Dn.h+e,Dn.s+t,Dn.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(Dn),e.getHSL(Lo),Dn.s===0&&(Dn.h=Lo.h),Lo.s===0&&(Lo.h=Dn.h);let n=pu(Dn.h,Lo.h,t),i=pu(Dn.s,Lo.s,t),r=pu(Dn.l,Lo.l,t);return this.setHSL(n,i,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,i=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*i,this.g=r[1]*t+r[4]*n+r[7]*i,this.b=r[2]*t+r[5]*n+r[8]*i,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},ca=new it;it.NAMES=l_;var Mu=class extends hn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Bn,this.environmentIntensity=1,this.environmentRotation=new Bn,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},kn=new P,zi=new P,Up=new P,Hi=new P,fs=new P,hs=new P,ov=new P,Bp=new P,Op=new P,Np=new P,zp=new St,Hp=new St,Vp=new St,Lu=class a{constructor(e=new P,t=new P,n=new P){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,i){i.subVectors(n,t),kn.subVectors(e,t),i.cross(kn);let r=i.lengthSq();return r>0?i.multiplyScalar(1/Math.sqrt(r)):i.set(0,0,0)}static getBarycoord(e,t,n,i,r){kn.subVectors(i,t),zi.subVectors(n,t),Up.subVectors(e,t);let o=kn.dot(kn),s=kn.dot(zi),l=kn.dot(Up),u=zi.dot(zi),c=zi.dot(Up),f=o*u-s*s;if(f===0)return r.set(0,0,0),null;let h=1/f,d=(u*l-s*c)*h,g=(o*c-s*l)*h;return r.set(1-d-g,g,d)}static containsPoint(e,t,n,i){return this.getBarycoord(e,t,n,i,Hi)===null?!1:Hi.x>=0&&Hi.y>=0&&Hi.x+Hi.y<=1}static getInterpolation(e,t,n,i,r,o,s,l){return this.getBarycoord(e,t,n,i,Hi)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,Hi.x),l.addScaledVector(o,Hi.y),l.addScaledVector(s,Hi.z),l)}static getInterpolatedAttribute(e,t,n,i,r,o){return zp.setScalar(0),Hp.setScalar(0),Vp.setScalar(0),zp.fromBufferAttribute(e,t),Hp.fromBufferAttribute(e,n),Vp.fromBufferAttribute(e,i),o.setScalar(0),o.addScaledVector(zp,r.x),o.addScaledVector(Hp,r.y),o.addScaledVector(Vp,r.z),o}static isFrontFacing(e,t,n,i){return kn.subVectors(n,t),zi.subVectors(e,t),kn.cross(zi).dot(i)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,i){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[i]),this}setFromAttributeAndIndices(e,t,n,i){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,i),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return kn.subVectors(this.c,this.b),zi.subVectors(this.a,this.b),kn.cross(zi).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return a.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return a.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,i,r){return a.getInterpolation(e,this.a,this.b,this.c,t,n,i,r)}containsPoint(e){return a.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return a.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,i=this.b,r=this.c,o,s;fs.subVectors(i,n),hs.subVectors(r,n),Bp.subVectors(e,n);let l=fs.dot(Bp),u=hs.dot(Bp);if(l<=0&&u<=0)return t.copy(n);Op.subVectors(e,i);let c=fs.dot(Op),f=hs.dot(Op);if(c>=0&&f<=c)return t.copy(i);let h=l*f-c*u;if(h<=0&&l>=0&&c<=0&&l-c>0)return o=l/(l-c),t.copy(n).addScaledVector(fs,o);Np.subVectors(e,r);let d=fs.dot(Np),g=hs.dot(Np);if(g>=0&&d<=g)return t.copy(r);let v=d*u-l*g;if(v<=0&&u>=0&&g<=0)return s=u/(u-g),t.copy(n).addScaledVector(hs,s);let m=c*g-d*f;if(m<=0&&f-c>=0&&d-g>=0)return ov.subVectors(r,i),s=(f-c)/(f-c+(d-g)),t.copy(i).addScaledVector(ov,s);let x=1/(m+v+h);return o=v*x,s=h*x,t.copy(n).addScaledVector(fs,o).addScaledVector(hs,s)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},pn=class{constructor(e=new P(1/0,1/0,1/0),t=new P(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Fn.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Fn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Fn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,s=r.count;o<s;o++)e.isMesh===!0?e.getVertexPosition(o,Fn):Fn.fromBufferAttribute(r,o),Fn.applyMatrix4(e.matrixWorld),this.expandByPoint(Fn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Qc.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Qc.copy(n.boundingBox)),Qc.applyMatrix4(e.matrixWorld),this.union(Qc)}let i=e.children;for(let r=0,o=i.length;r<o;r++)this.expandByObject(i[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Fn),Fn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(uu),ed.subVectors(this.max,uu),ps.subVectors(e.a,uu),ms.subVectors(e.b,uu),gs.subVectors(e.c,uu),!Gp(UL,ps,ms,gs,ed)))return!1;Cr.subVectors(ms,ps),Ir.subVectors(gs,ms),wo.subVectors(ps,gs);let t=[0,-Cr.z,Cr.y,0,-Ir.z,Ir.y,0,-wo.z,wo.y,Cr.z,0,-Cr.x,Ir.z,0,-Ir.x,wo.z,0,-wo.x,-Cr.y,Cr.x,0,-Ir.y,Ir.x,0,-wo.y,wo.x,0];return Gp(t,ps,ms,gs,ed)?(td.crossVectors(Cr,Ir),t=[td.x,td.y,td.z],Gp(t,ps,ms,gs,ed)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Fn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Fn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(Vi[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),Vi[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),Vi[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),Vi[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),Vi[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),Vi[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),Vi[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),Vi[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(Vi),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},Vi=[new P,new P,new P,new P,new P,new P,new P,new P],Fn=new P,Qc=new pn,ps=new P,ms=new P,gs=new P,Cr=new P,Ir=new P,wo=new P,uu=new P,ed=new P,td=new P,Co=new P,UL=[1,0,0,0,1,0,0,0,1];function Gp(a,e,t,n,i){for(let r=0,o=a.length-3;r<=o;r+=3){Co.fromArray(a,r);let s=i.x*Math.abs(Co.x)+i.y*Math.abs(Co.y)+i.z*Math.abs(Co.z),l=e.dot(Co),u=t.dot(Co),c=n.dot(Co);if(Math.max(-Math.max(l,u,c),Math.min(l,u,c))>s)return!1}return!0}var Vt=new P,ad=new Ze,BL=0,Un=class extends ci{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:BL++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=Em,this.updateRanges=[],this.gpuType=mn,this.version=0,this._normalizationScale=e!==void 0?$f(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let i=0,r=this.itemSize;i<r;i++)this.array[e+i]=t.array[n+i];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)ad.fromBufferAttribute(this,t),ad.applyMatrix3(e),this.setXY(t,ad.x,ad.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)Vt.fromBufferAttribute(this,t),Vt.applyMatrix3(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)Vt.fromBufferAttribute(this,t),Vt.applyMatrix4(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Vt.fromBufferAttribute(this,t),Vt.applyNormalMatrix(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Vt.fromBufferAttribute(this,t),Vt.transformDirection(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=i,this}setXYZW(e,t,n,i,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=i,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):km(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Fm(e,this.array)}};var wu=class extends Un{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var Cu=class extends Un{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var na=class extends Un{constructor(e,t,n){super(new Float32Array(e),t,n)}},OL=new pn,cu=new P,Wp=new P,Tr=class{constructor(e=new P,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):OL.setFromPoints(e).getCenter(n);let i=0;for(let r=0,o=e.length;r<o;r++)i=Math.max(i,n.distanceToSquared(e[r]));return this.radius=Math.sqrt(i),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;cu.subVectors(e,this.center);let t=cu.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),i=(n-this.radius)*.5;this.center.addScaledVector(cu,i/n),this.radius+=i}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Wp.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(cu.copy(e.center).add(Wp)),this.expandByPoint(cu.copy(e.center).sub(Wp))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},NL=0,dn=new At,qp=new hn,xs=new P,qa=new pn,du=new pn,ri=new P,nd=new P,id=new P,jt=class a extends ci{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:NL++}),this.uuid=Nr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(lL(e)?Cu:wu)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new Be().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let i=this.attributes.tangent;return i!==void 0&&(i.transformDirection(e),i.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return dn.makeRotationFromQuaternion(e),this.applyMatrix4(dn),this}rotateX(e){return dn.makeRotationX(e),this.applyMatrix4(dn),this}rotateY(e){return dn.makeRotationY(e),this.applyMatrix4(dn),this}rotateZ(e){return dn.makeRotationZ(e),this.applyMatrix4(dn),this}translate(e,t,n){return dn.makeTranslation(e,t,n),this.applyMatrix4(dn),this}scale(e,t,n){return dn.makeScale(e,t,n),this.applyMatrix4(dn),this}lookAt(e){return qp.lookAt(e),qp.updateMatrix(),this.applyMatrix4(qp.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(xs).negate(),this.translate(xs.x,xs.y,xs.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let i=0,r=e.length;i<r;i++){let o=e[i];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new na(n,3))}else{let n=Math.min(e.length,t.count);for(let i=0;i<n;i++){let r=e[i];t.setXYZ(i,r.x,r.y,r.z||0)}e.length>t.count&&Ee("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new pn);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){ke("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new P(-1/0,-1/0,-1/0),new P(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,i=t.length;n<i;n++){let r=t[n];qa.setFromBufferAttribute(r),this.morphTargetsRelative?(nd.addVectors(this.boundingBox.min,qa.min),id.addVectors(this.boundingBox.max,qa.max),this.boundingBox.expandByPoint(nd),this.boundingBox.expandByPoint(id)):(this.boundingBox.expandByPoint(qa.min),this.boundingBox.expandByPoint(qa.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&ke('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Tr);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){ke("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new P,1/0);return}if(e){let n=this.boundingSphere.center;if(qa.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let s=t[r];du.setFromBufferAttribute(s),this.morphTargetsRelative?(nd.addVectors(qa.min,du.min),id.addVectors(qa.max,du.max),qa.expandByPoint(nd),qa.expandByPoint(id)):(qa.expandByPoint(du.min),qa.expandByPoint(du.max))}qa.getCenter(n);let i=0;for(let r=0,o=e.count;r<o;r++)ri.fromBufferAttribute(e,r),i=Math.max(i,n.distanceToSquared(ri));if(t)for(let r=0,o=t.length;r<o;r++){let s=t[r],l=this.morphTargetsRelative;for(let u=0,c=s.count;u<c;u++)ri.fromBufferAttribute(s,u),l&&(xs.fromBufferAttribute(e,u),ri.add(xs)),i=Math.max(i,n.distanceToSquared(ri))}this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&ke('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){ke("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,i=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new Un(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let s=[],l=[],u=new Uint8Array(n.count);for(let U=0;U<n.count;U++)s[U]=new P,l[U]=new P;let c=new P,f=new P,h=new P,d=new Ze,g=new Ze,v=new Ze,m=new P,x=new P;function b(U,E,F){u[U]=u[E]=u[F]=1,c.fromBufferAttribute(n,U),f.fromBufferAttribute(n,E),h.fromBufferAttribute(n,F),d.fromBufferAttribute(r,U),g.fromBufferAttribute(r,E),v.fromBufferAttribute(r,F),f.sub(c),h.sub(c),g.sub(d),v.sub(d);let H=1/(g.x*v.y-v.x*g.y);isFinite(H)&&(m.copy(f).multiplyScalar(v.y).addScaledVector(h,-g.y).multiplyScalar(H),x.copy(h).multiplyScalar(g.x).addScaledVector(f,-v.x).multiplyScalar(H),s[U].add(m),s[E].add(m),s[F].add(m),l[U].add(x),l[E].add(x),l[F].add(x))}let I=this.groups;I.length===0&&(I=[{start:0,count:e.count}]);for(let U=0,E=I.length;U<E;++U){let F=I[U],H=F.start,D=F.count;for(let V=H,q=Math.min(e.count,H+D);V<q;V+=3)b(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let L=new P,A=new P,w=new P,y=new P;function M(U){w.fromBufferAttribute(i,U),y.copy(w);let E=s[U];L.copy(E),L.sub(w.multiplyScalar(w.dot(E))).normalize(),L.lengthSq()===0&&(Math.abs(y.x)<.9?L.set(1,0,0):L.set(0,1,0),L.crossVectors(y,L).normalize()),A.crossVectors(y,E);let H=A.dot(l[U])<0?-1:1;o.setXYZW(U,L.x,L.y,L.z,H)}for(let U=0,E=n.count;U<E;++U)u[U]&&M(U);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new Un(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let h=0,d=n.count;h<d;h++)n.setXYZ(h,0,0,0);let i=new P,r=new P,o=new P,s=new P,l=new P,u=new P,c=new P,f=new P;if(e)for(let h=0,d=e.count;h<d;h+=3){let g=e.getX(h+0),v=e.getX(h+1),m=e.getX(h+2);i.fromBufferAttribute(t,g),r.fromBufferAttribute(t,v),o.fromBufferAttribute(t,m),c.subVectors(o,r),f.subVectors(i,r),c.cross(f),s.fromBufferAttribute(n,g),l.fromBufferAttribute(n,v),u.fromBufferAttribute(n,m),s.add(c),l.add(c),u.add(c),n.setXYZ(g,s.x,s.y,s.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(m,u.x,u.y,u.z)}else for(let h=0,d=t.count;h<d;h+=3)i.fromBufferAttribute(t,h+0),r.fromBufferAttribute(t,h+1),o.fromBufferAttribute(t,h+2),c.subVectors(o,r),f.subVectors(i,r),c.cross(f),n.setXYZ(h+0,c.x,c.y,c.z),n.setXYZ(h+1,c.x,c.y,c.z),n.setXYZ(h+2,c.x,c.y,c.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)ri.fromBufferAttribute(e,t),ri.normalize(),e.setXYZ(t,ri.x,ri.y,ri.z)}toNonIndexed(){function e(s,l){let u=s.array,c=s.itemSize,f=s.normalized,h=new u.constructor(l.length*c),d=0,g=0;for(let v=0,m=l.length;v<m;v++){s.isInterleavedBufferAttribute?d=l[v]*s.data.stride+s.offset:d=l[v]*c;for(let x=0;x<c;x++)h[g++]=u[d++]}return new Un(h,c,f)}if(this.index===null)return Ee("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new a,n=this.index.array,i=this.attributes;for(let s in i){let l=i[s],u=e(l,n);t.setAttribute(s,u)}let r=this.morphAttributes;for(let s in r){let l=[],u=r[s];for(let c=0,f=u.length;c<f;c++){let h=u[c],d=e(h,n);l.push(d)}t.morphAttributes[s]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let s=0,l=o.length;s<l;s++){let u=o[s];t.addGroup(u.start,u.count,u.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let u in l)l[u]!==void 0&&(e[u]=l[u]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let u=n[l];e.data.attributes[l]=u.toJSON(e.data)}let i={},r=!1;for(let l in this.morphAttributes){let u=this.morphAttributes[l],c=[];for(let f=0,h=u.length;f<h;f++){let d=u[f];c.push(d.toJSON(e.data))}c.length>0&&(i[l]=c,r=!0)}r&&(e.data.morphAttributes=i,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let s=this.boundingSphere;return s!==null&&(e.data.boundingSphere=s.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let i=e.attributes;for(let u in i){let c=i[u];this.setAttribute(u,c.clone(t))}let r=e.morphAttributes;for(let u in r){let c=[],f=r[u];for(let h=0,d=f.length;h<d;h++)c.push(f[h].clone(t));this.morphAttributes[u]=c}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let u=0,c=o.length;u<c;u++){let f=o[u];this.addGroup(f.start,f.count,f.materialIndex)}let s=e.boundingBox;s!==null&&(this.boundingBox=s.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},Is=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=Em,this.updateRanges=[],this.version=0,this.uuid=Nr()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,n){e*=this.stride,n*=t.stride;for(let i=0,r=this.stride;i<r;i++)this.array[e+i]=t.array[n+i];return this}set(e,t=0){return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=sv(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let n=new this.array.constructor(e.arrayBuffers[t]),i=new this.constructor(n,this.stride);return i.setUsage(this.usage),i}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=sv(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let n={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return n.usage=this.usage,n}};function sv(a){return a.buffer._uuid===void 0&&(a.buffer._uuid=Nr()),a.byteOffset===0&&a.byteLength===a.buffer.byteLength?a.buffer._uuid:a.buffer._uuid+":"+a.byteOffset+":"+a.byteLength}var Sa=new P,Iu=class a{constructor(e,t,n,i=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=n,this.normalized=i,this._normalizationScale=e!==void 0?$f(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,n=this.data.count;t<n;t++)Sa.fromBufferAttribute(this,t),Sa.applyMatrix4(e),this.setXYZ(t,Sa.x,Sa.y,Sa.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Sa.fromBufferAttribute(this,t),Sa.applyNormalMatrix(e),this.setXYZ(t,Sa.x,Sa.y,Sa.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Sa.fromBufferAttribute(this,t),Sa.transformDirection(e),this.setXYZ(t,Sa.x,Sa.y,Sa.z);return this}getComponent(e,t){let n=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[e*this.data.stride+this.offset+t]=n,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,n){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.data.array[e+0]=t,this.data.array[e+1]=n,this}setXYZ(e,t,n,i){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=i,this}setXYZW(e,t,n,i,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=i,this.data.array[e+3]=r,this}clone(e){if(e===void 0){_u("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let i=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return new Un(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new a(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){_u("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let i=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):km(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Fm(e,this.data.array)}},Xp=new P,zL=new P,HL=new Be,ba=class{constructor(e=new P(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,i){return this.normal.set(e,t,n),this.constant=i,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let i=Xp.subVectors(n,t).cross(zL.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(i,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let i=e.delta(Xp),r=this.normal.dot(i);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(i,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||HL.getNormalMatrix(e),i=this.coplanarPoint(Xp).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.constant=-i.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},VL=0,qi=class extends ci{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:VL++}),this.uuid=Nr(),this.name="",this.type="Material",this.blending=Ds,this.side=Ur,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=sm,this.blendDst=lm,this.blendEquation=Do,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new it(0,0,0),this.blendAlpha=0,this.depthFunc=bs,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=jv,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Id,this.stencilZFail=Id,this.stencilZPass=Id,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Ee(`Material: parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Ee(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}i&&i.isColor?i.set(n):i&&i.isVector2&&n&&n.isVector2||i&&i.isEuler&&n&&n.isEuler||i&&i.isVector3&&n&&n.isVector3?i.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function i(r){let o=[];for(let s in r){let l=r[s];delete l.metadata,o.push(l)}return o}if(t){let r=i(e.textures),o=i(e.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new it().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new ba().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new Ze().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Ze().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let i=t.length;n=new Array(i);for(let r=0;r!==i;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var Gi=new P,$p=new P,rd=new P,od=new P,Er=class{constructor(e=new P,t=new P(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,Gi)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Gi.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Gi.copy(this.origin).addScaledVector(this.direction,t),Gi.distanceToSquared(e))}distanceSqToSegment(e,t,n,i){$p.copy(e).add(t).multiplyScalar(.5),rd.copy(t).sub(e).normalize(),od.copy(this.origin).sub($p);let r=e.distanceTo(t)*.5,o=-this.direction.dot(rd),s=od.dot(this.direction),l=-od.dot(rd),u=od.lengthSq(),c=Math.abs(1-o*o),f,h,d,g;if(c>0)if(f=o*l-s,h=o*s-l,g=r*c,f>=0)if(h>=-g)if(h<=g){let v=1/c;f*=v,h*=v,d=f*(f+o*h+2*s)+h*(o*f+h+2*l)+u}else h=r,f=Math.max(0,-(o*h+s)),d=-f*f+h*(h+2*l)+u;else h=-r,f=Math.max(0,-(o*h+s)),d=-f*f+h*(h+2*l)+u;else h<=-g?(f=Math.max(0,-(-o*r+s)),h=f>0?-r:Math.min(Math.max(-r,-l),r),d=-f*f+h*(h+2*l)+u):h<=g?(f=0,h=Math.min(Math.max(-r,-l),r),d=h*(h+2*l)+u):(f=Math.max(0,-(o*r+s)),h=f>0?r:Math.min(Math.max(-r,-l),r),d=-f*f+h*(h+2*l)+u);else h=o>0?-r:r,f=Math.max(0,-(o*h+s)),d=-f*f+h*(h+2*l)+u;return n&&n.copy(this.origin).addScaledVector(this.direction,f),i&&i.copy($p).addScaledVector(rd,h),d}intersectSphere(e,t){if(e.radius<0)return null;Gi.subVectors(e.center,this.origin);let n=Gi.dot(this.direction),i=Gi.dot(Gi)-n*n,r=e.radius*e.radius;if(i>r)return null;let o=Math.sqrt(r-i),s=n-o,l=n+o;return l<0?null:s<0?this.at(l,t):this.at(s,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,i,r,o,s,l,u=1/this.direction.x,c=1/this.direction.y,f=1/this.direction.z,h=this.origin;return u>=0?(n=(e.min.x-h.x)*u,i=(e.max.x-h.x)*u):(n=(e.max.x-h.x)*u,i=(e.min.x-h.x)*u),c>=0?(r=(e.min.y-h.y)*c,o=(e.max.y-h.y)*c):(r=(e.max.y-h.y)*c,o=(e.min.y-h.y)*c),n>o||r>i||((r>n||isNaN(n))&&(n=r),(o<i||isNaN(i))&&(i=o),f>=0?(s=(e.min.z-h.z)*f,l=(e.max.z-h.z)*f):(s=(e.max.z-h.z)*f,l=(e.min.z-h.z)*f),n>l||s>i)||((s>n||n!==n)&&(n=s),(l<i||i!==i)&&(i=l),i<0)?null:this.at(n>=0?n:i,t)}intersectsBox(e){return this.intersectBox(e,Gi)!==null}intersectTriangle(e,t,n,i,r){let o=this.origin,s=this.direction,l=s.x,u=s.y,c=s.z,f=e.x-o.x,h=e.y-o.y,d=e.z-o.z,g=t.x-o.x,v=t.y-o.y,m=t.z-o.z,x=n.x-o.x,b=n.y-o.y,I=n.z-o.z,L=Math.abs(l),A=Math.abs(u),w=Math.abs(c),y,M,U,E,F,H,D,V,q,j,W,Q;if(L>=A&&L>=w?(U=l,H=f,q=g,Q=x,l>=0?(y=u,M=c,E=h,F=d,D=v,V=m,j=b,W=I):(y=c,M=u,E=d,F=h,D=m,V=v,j=I,W=b)):A>=w?(U=u,H=h,q=v,Q=b,u>=0?(y=c,M=l,E=d,F=f,D=m,V=g,j=I,W=x):(y=l,M=c,E=f,F=d,D=g,V=m,j=x,W=I)):(U=c,H=d,q=m,Q=I,c>=0?(y=l,M=u,E=f,F=h,D=g,V=v,j=x,W=b):(y=u,M=l,E=h,F=f,D=v,V=g,j=b,W=x)),U===0)return null;let X=y/U,ee=M/U,ve=1/U,Se=E-X*H,$e=F-ee*H,Z=D-X*q,ge=V-ee*q,Me=j-X*Q,Te=W-ee*Q,xe=Me*ge-Te*Z,ze=Se*Te-$e*Me,Nt=Z*$e-ge*Se;if(i){if(xe<0||ze<0||Nt<0)return null}else if((xe<0||ze<0||Nt<0)&&(xe>0||ze>0||Nt>0))return null;let Pe=xe+ze+Nt;if(Pe===0)return null;let ft=ve*(xe*H+ze*q+Nt*Q);return(Pe>0?ft<0:ft>0)?null:this.at(ft/Pe,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},Hd=class extends qi{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new it(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Bn,this.combine=um,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},lv=new At,Io=new Er,sd=new Tr,uv=new P,ld=new P,ud=new P,cd=new P,cv=new P,dv=new P,fv=new P,dd=new Ze,fd=new Ze,hd=new Ze,Kp=new St,pd=new St,hv=new P,md=new P,Fa=class extends hn{constructor(e=new jt,t=new Hd){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=i.length;r<o;r++){let s=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[s]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let i=this.geometry,r=i.attributes[e],o=i.morphAttributes[e],s=i.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){pd.setScalar(0);for(let u=0,c=o.length;u<c;u++){let f=l[u];f!==0&&(Kp.fromBufferAttribute(o[u],t),s?pd.addScaledVector(Kp,f):pd.addScaledVector(Kp.sub(n),f))}n.add(pd)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.material,r=this.matrixWorld;i!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),sd.copy(n.boundingSphere),sd.applyMatrix4(r),Io.copy(e.ray).recast(e.near),!(sd.containsPoint(Io.origin)===!1&&(Io.intersectSphere(sd,uv)===null||Io.origin.distanceToSquared(uv)>(e.far-e.near)**2))&&(lv.copy(r).invert(),Io.copy(e.ray).applyMatrix4(lv),!(n.boundingBox!==null&&Io.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,Io)))}_computeIntersections(e,t,n){let i,r=this.geometry,o=this.material,s=r.index,l=r.attributes.position,u=r.attributes.uv,c=r.attributes.uv1,f=r.attributes.normal,h=r.groups,d=r.drawRange;if(s!==null)if(Array.isArray(o))for(let g=0,v=h.length;g<v;g++){let m=h[g],x=o[m.materialIndex],b=Math.max(m.start,d.start),I=Math.min(s.count,Math.min(m.start+m.count,d.start+d.count));for(let L=b,A=I;L<A;L+=3){let w=s.getX(L),y=s.getX(L+1),M=s.getX(L+2);i=gd(this,x,e,n,u,c,f,w,y,M),i&&(i.faceIndex=Math.floor(L/3),i.face.materialIndex=m.materialIndex,t.push(i))}}else{let g=Math.max(0,d.start),v=Math.min(s.count,d.start+d.count);for(let m=g,x=v;m<x;m+=3){let b=s.getX(m),I=s.getX(m+1),L=s.getX(m+2);i=gd(this,o,e,n,u,c,f,b,I,L),i&&(i.faceIndex=Math.floor(m/3),t.push(i))}}else if(l!==void 0)if(Array.isArray(o))for(let g=0,v=h.length;g<v;g++){let m=h[g],x=o[m.materialIndex],b=Math.max(m.start,d.start),I=Math.min(l.count,Math.min(m.start+m.count,d.start+d.count));for(let L=b,A=I;L<A;L+=3){let w=L,y=L+1,M=L+2;i=gd(this,x,e,n,u,c,f,w,y,M),i&&(i.faceIndex=Math.floor(L/3),i.face.materialIndex=m.materialIndex,t.push(i))}}else{let g=Math.max(0,d.start),v=Math.min(l.count,d.start+d.count);for(let m=g,x=v;m<x;m+=3){let b=m,I=m+1,L=m+2;i=gd(this,o,e,n,u,c,f,b,I,L),i&&(i.faceIndex=Math.floor(m/3),t.push(i))}}}};function GL(a,e,t,n,i,r,o,s){let l;if(e.side===wa?l=n.intersectTriangle(o,r,i,!0,s):l=n.intersectTriangle(i,r,o,e.side===Ur,s),l===null)return null;md.copy(s),md.applyMatrix4(a.matrixWorld);let u=t.ray.origin.distanceTo(md);return u<t.near||u>t.far?null:{distance:u,point:md.clone(),object:a}}function gd(a,e,t,n,i,r,o,s,l,u){a.getVertexAttribute("position",s,ld),a.getVertexAttribute("position",l,ud),a.getVertexAttribute("position",u,cd);let c=GL(a,e,t,n,ld,ud,cd,hv);if(c){let f=new P;Lu.getBarycoord(hv,ld,ud,cd,f),i&&(a.getVertexAttribute("uv",s,dd),a.getVertexAttribute("uv",l,fd),a.getVertexAttribute("uv",u,hd),c.uv=new Ze().addScaledVector(dd,f.x).addScaledVector(fd,f.y).addScaledVector(hd,f.z)),r&&(a.getVertexAttribute("uv1",s,dd),a.getVertexAttribute("uv1",l,fd),a.getVertexAttribute("uv1",u,hd),c.uv1=new Ze().addScaledVector(dd,f.x).addScaledVector(fd,f.y).addScaledVector(hd,f.z)),o&&(a.getVertexAttribute("normal",s,cv),a.getVertexAttribute("normal",l,dv),a.getVertexAttribute("normal",u,fv),c.normal=new P().addScaledVector(cv,f.x).addScaledVector(dv,f.y).addScaledVector(fv,f.z),c.normal.dot(n.direction)>0&&c.normal.multiplyScalar(-1));let h={a:s,b:l,c:u,normal:new P,materialIndex:0};Lu.getNormal(ld,ud,cd,h.normal),c.face=h,c.barycoord=f}return c}var Vd=class extends ka{constructor(e=null,t=1,n=1,i,r,o,s,l,u=Pt,c=Pt,f,h){super(null,o,s,l,u,c,i,r,f,h),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Ao=new Tr,WL=new Ze(.5,.5),xd=new P,Eo=class{constructor(e=new ba,t=new ba,n=new ba,i=new ba,r=new ba,o=new ba){this.planes=[e,t,n,i,r,o]}set(e,t,n,i,r,o){let s=this.planes;return s[0].copy(e),s[1].copy(t),s[2].copy(n),s[3].copy(i),s[4].copy(r),s[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=fn,n=!1){let i=this.planes,r=e.elements,o=r[0],s=r[1],l=r[2],u=r[3],c=r[4],f=r[5],h=r[6],d=r[7],g=r[8],v=r[9],m=r[10],x=r[11],b=r[12],I=r[13],L=r[14],A=r[15];if(i[0].setComponents(u-o,d-c,x-g,A-b).normalize(),i[1].setComponents(u+o,d+c,x+g,A+b).normalize(),i[2].setComponents(u+s,d+f,x+v,A+I).normalize(),i[3].setComponents(u-s,d-f,x-v,A-I).normalize(),n)i[4].setComponents(l,h,m,L).normalize(),i[5].setComponents(u-l,d-h,x-m,A-L).normalize();else if(i[4].setComponents(u-l,d-h,x-m,A-L).normalize(),t===fn)i[5].setComponents(u+l,d+h,x+m,A+L).normalize();else if(t===yu)i[5].setComponents(l,h,m,L).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),Ao.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Ao.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Ao)}intersectsSprite(e){Ao.center.set(0,0,0);let t=WL.distanceTo(e.center);return Ao.radius=.7071067811865476+t,Ao.applyMatrix4(e.matrixWorld),this.intersectsSphere(Ao)}intersectsSphere(e){let t=this.planes,n=e.center,i=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<i)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let i=t[n];if(xd.x=i.normal.x>0?e.max.x:e.min.x,xd.y=i.normal.y>0?e.max.y:e.min.y,xd.z=i.normal.z>0?e.max.z:e.min.z,i.distanceToPoint(xd)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},pv=new At,Gd=class a{constructor(){this.coordinateSystem=fn,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let i=0;i<t.length;i++){let r=t[i];pv.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[i]===void 0&&(n[i]=new Eo),n[i].setFromProjectionMatrix(pv,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let i=0;i<e._count;i++)t[i]===void 0&&(t[i]=new Eo),t[i].copy(n[i]);return this._count=e._count,this}clone(){return new a().copy(this)}};var Wd=class extends qi{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new it(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},qd=new P,Xd=new P,mv=new At,fu=new Er,yd=new Tr,Yp=new P,gv=new P,$d=class extends hn{constructor(e=new jt,t=new Wd){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let i=1,r=t.count;i<r;i++)qd.fromBufferAttribute(t,i-1),Xd.fromBufferAttribute(t,i),n[i]=n[i-1],n[i]+=qd.distanceTo(Xd);e.setAttribute("lineDistance",new na(n,1))}else Ee("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.matrixWorld,r=e.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),yd.copy(n.boundingSphere),yd.applyMatrix4(i),yd.radius+=r,e.ray.intersectsSphere(yd)===!1)return;mv.copy(i).invert(),fu.copy(e.ray).applyMatrix4(mv);let s=r/i.getMaxScaleOnAxis(),l=s*s,u=this.isLineSegments?2:1,c=n.index,h=n.attributes.position;if(c!==null){let d=Math.max(0,o.start),g=Math.min(c.count,o.start+o.count);for(let v=d,m=g-1;v<m;v+=u){let x=c.getX(v),b=c.getX(v+1),I=vd(this,e,fu,l,x,b,v);I&&t.push(I)}if(this.isLineLoop){let v=c.getX(g-1),m=c.getX(d),x=vd(this,e,fu,l,v,m,g-1);x&&t.push(x)}}else{let d=Math.max(0,o.start),g=Math.min(h.count,o.start+o.count);for(let v=d,m=g-1;v<m;v+=u){let x=vd(this,e,fu,l,v,v+1,v);x&&t.push(x)}if(this.isLineLoop){let v=vd(this,e,fu,l,g-1,d,g-1);v&&t.push(v)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=i.length;r<o;r++){let s=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[s]=r}}}}};function vd(a,e,t,n,i,r,o){let s=a.geometry.attributes.position;if(qd.fromBufferAttribute(s,i),Xd.fromBufferAttribute(s,r),t.distanceSqToSegment(qd,Xd,Yp,gv)>n)return;Yp.applyMatrix4(a.matrixWorld);let u=e.ray.origin.distanceTo(Yp);if(!(u<e.near||u>e.far))return{distance:u,point:gv.clone().applyMatrix4(a.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:a}}var xv=new P,yv=new P,Po=class extends $d{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[];for(let i=0,r=t.count;i<r;i+=2)xv.fromBufferAttribute(t,i),yv.fromBufferAttribute(t,i+1),n[i]=i===0?0:n[i-1],n[i+1]=n[i]+xv.distanceTo(yv);e.setAttribute("lineDistance",new na(n,1))}else Ee("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var Kd=class extends qi{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new it(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.fog,this}},vv=new At,em=new Er,_d=new Tr,Sd=new P,As=class extends hn{constructor(e=new jt,t=new Kd){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.matrixWorld,r=e.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),_d.copy(n.boundingSphere),_d.applyMatrix4(i),_d.radius+=r,e.ray.intersectsSphere(_d)===!1)return;vv.copy(i).invert(),em.copy(e.ray).applyMatrix4(vv);let s=r/i.getMaxScaleOnAxis(),l=s*s,u=n.index,f=n.attributes.position;if(u!==null){let h=Math.max(0,o.start),d=Math.min(u.count,o.start+o.count);for(let g=h,v=d;g<v;g++){let m=u.getX(g);Sd.fromBufferAttribute(f,m),_v(Sd,m,l,i,e,t,this)}}else{let h=Math.max(0,o.start),d=Math.min(f.count,o.start+o.count);for(let g=h,v=d;g<v;g++)Sd.fromBufferAttribute(f,g),_v(Sd,g,l,i,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=i.length;r<o;r++){let s=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[s]=r}}}}};function _v(a,e,t,n,i,r,o){let s=em.distanceSqToPoint(a);if(s<t){let l=new P;em.closestPointToPoint(a,l),l.applyMatrix4(n);let u=i.ray.origin.distanceTo(l);if(u<i.near||u>i.far)return;r.push({distance:u,distanceToRay:Math.sqrt(s),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:o})}}var Au=class extends ka{constructor(e=[],t=$i,n,i,r,o,s,l,u,c){super(e,t,n,i,r,o,s,l,u,c),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var Xi=class extends ka{constructor(e,t,n=On,i,r,o,s=Pt,l=Pt,u,c=ui,f=1){if(c!==ui&&c!==hi)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let h={width:e,height:t,depth:f};super(h,i,r,o,s,l,c,n,u),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new ws(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Tu=class extends Xi{constructor(e,t=On,n=$i,i,r,o=Pt,s=Pt,l,u=ui){let c={width:e,height:e,depth:1},f=[c,c,c,c,c,c];super(e,e,t,n,i,r,o,s,l,u),this.image=f,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},Eu=class extends ka{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Pr=class a extends jt{constructor(e=1,t=1,n=1,i=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:i,heightSegments:r,depthSegments:o};let s=this;i=Math.floor(i),r=Math.floor(r),o=Math.floor(o);let l=[],u=[],c=[],f=[],h=0,d=0;g("z","y","x",-1,-1,n,t,e,o,r,0),g("z","y","x",1,-1,n,t,-e,o,r,1),g("x","z","y",1,1,e,n,t,i,o,2),g("x","z","y",1,-1,e,n,-t,i,o,3),g("x","y","z",1,-1,e,t,n,i,r,4),g("x","y","z",-1,-1,e,t,-n,i,r,5),this.setIndex(l),this.setAttribute("position",new na(u,3)),this.setAttribute("normal",new na(c,3)),this.setAttribute("uv",new na(f,2));function g(v,m,x,b,I,L,A,w,y,M,U){let E=L/y,F=A/M,H=L/2,D=A/2,V=w/2,q=y+1,j=M+1,W=0,Q=0,X=new P;for(let ee=0;ee<j;ee++){let ve=ee*F-D;for(let Se=0;Se<q;Se++){let $e=Se*E-H;X[v]=$e*b,X[m]=ve*I,X[x]=V,u.push(X.x,X.y,X.z),X[v]=0,X[m]=0,X[x]=w>0?1:-1,c.push(X.x,X.y,X.z),f.push(Se/y),f.push(1-ee/M),W+=1}}for(let ee=0;ee<M;ee++)for(let ve=0;ve<y;ve++){let Se=h+ve+q*ee,$e=h+ve+q*(ee+1),Z=h+(ve+1)+q*(ee+1),ge=h+(ve+1)+q*ee;l.push(Se,$e,ge),l.push($e,Z,ge),Q+=6}s.addGroup(d,Q,U),d+=Q,h+=W}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var Pu=class a extends jt{constructor(e=1,t=1,n=1,i=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:i};let r=e/2,o=t/2,s=Math.floor(n),l=Math.floor(i),u=s+1,c=l+1,f=e/s,h=t/l,d=[],g=[],v=[],m=[];for(let x=0;x<c;x++){let b=x*h-o;for(let I=0;I<u;I++){let L=I*f-r;g.push(L,-b,0),v.push(0,0,1),m.push(I/s),m.push(1-x/l)}}for(let x=0;x<l;x++)for(let b=0;b<s;b++){let I=b+u*x,L=b+u*(x+1),A=b+1+u*(x+1),w=b+1+u*x;d.push(I,L,w),d.push(L,A,w)}this.setIndex(d),this.setAttribute("position",new na(g,3)),this.setAttribute("normal",new na(v,3)),this.setAttribute("uv",new na(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.width,e.height,e.widthSegments,e.heightSegments)}};var Ts=class a extends jt{constructor(e=1,t=32,n=16,i=0,r=Math.PI*2,o=0,s=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:i,phiLength:r,thetaStart:o,thetaLength:s},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let l=Math.min(o+s,Math.PI),u=0,c=[],f=new P,h=new P,d=[],g=[],v=[],m=[];for(let x=0;x<=n;x++){let b=[],I=x/n,L=o+I*s,A=e*Math.cos(L),w=Math.sqrt(e*e-A*A),y=0;x===0&&o===0?y=.5/t:x===n&&l===Math.PI&&(y=-.5/t);for(let M=0;M<=t;M++){let U=M/t,E=i+U*r;f.x=-w*Math.cos(E),f.y=A,f.z=w*Math.sin(E),g.push(f.x,f.y,f.z),h.copy(f).normalize(),v.push(h.x,h.y,h.z),m.push(U+y,1-I),b.push(u++)}c.push(b)}for(let x=0;x<n;x++)for(let b=0;b<t;b++){let I=c[x][b+1],L=c[x][b],A=c[x+1][b],w=c[x+1][b+1];(x!==0||o>0)&&d.push(I,L,w),(x!==n-1||l<Math.PI)&&d.push(L,A,w)}this.setIndex(d),this.setAttribute("position",new na(g,3)),this.setAttribute("normal",new na(v,3)),this.setAttribute("uv",new na(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};function Uo(a){let e={};for(let t in a){e[t]={};for(let n in a[t]){let i=a[t][n];if(Sv(i))i.isRenderTargetTexture?(Ee("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=i.clone();else if(Array.isArray(i))if(Sv(i[0])){let r=[];for(let o=0,s=i.length;o<s;o++)r[o]=i[o].clone();e[t][n]=r}else e[t][n]=i.slice();else e[t][n]=i}}return e}function fa(a){let e={};for(let t=0;t<a.length;t++){let n=Uo(a[t]);for(let i in n)e[i]=n[i]}return e}function Sv(a){return a&&(a.isColor||a.isMatrix3||a.isMatrix4||a.isVector2||a.isVector3||a.isVector4||a.isTexture||a.isQuaternion)}function qL(a){let e=[];for(let t=0;t<a.length;t++)e.push(a[t].clone());return e}function Um(a){let e=a.getRenderTarget();return e===null?a.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:tt.workingColorSpace}var u_={clone:Uo,merge:fa},XL=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,$L=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,da=class extends qi{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=XL,this.fragmentShader=$L,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=Uo(e.uniforms),this.uniformsGroups=qL(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let i in this.uniforms){let o=this.uniforms[i].value;o&&o.isTexture?t.uniforms[i]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[i]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[i]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[i]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[i]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[i]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[i]={type:"m4",value:o.toArray()}:t.uniforms[i]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let i in this.extensions)this.extensions[i]===!0&&(n[i]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let i=e.uniforms[n];switch(this.uniforms[n]={},i.type){case"t":this.uniforms[n].value=t[i.value]||null;break;case"c":this.uniforms[n].value=new it().setHex(i.value);break;case"v2":this.uniforms[n].value=new Ze().fromArray(i.value);break;case"v3":this.uniforms[n].value=new P().fromArray(i.value);break;case"v4":this.uniforms[n].value=new St().fromArray(i.value);break;case"m3":this.uniforms[n].value=new Be().fromArray(i.value);break;case"m4":this.uniforms[n].value=new At().fromArray(i.value);break;default:this.uniforms[n].value=i.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Yd=class extends da{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Zd=class extends qi{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=Zv,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Jd=class extends qi{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function ys(a,e){return!a||a.constructor===e?a:typeof e.BYTES_PER_ELEMENT=="number"?new e(a):Array.prototype.slice.call(a)}function bd(a){return a!==void 0&&a.inTangents!==void 0&&a.outTangents!==void 0}var Rr=class{constructor(e,t,n,i){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=i!==void 0?i:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,i=t[n],r=t[n-1];e:{t:{let o;a:{n:if(!(e<i)){for(let s=n+2;;){if(i===void 0){if(e<r)break n;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===s)break;if(r=i,i=t[++n],e<i)break t}o=t.length;break a}if(!(e>=r)){let s=t[1];e<s&&(n=2,r=s);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(i=r,r=t[--n-1],e>=r)break t}o=n,n=0;break a}break e}for(;n<o;){let s=n+o>>>1;e<t[s]?o=s:n=s+1}if(i=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,i)}return this.interpolate_(n,r,e,i)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,i=this.valueSize,r=e*i;for(let o=0;o!==i;++o)t[o]=n[r+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},jd=class extends Rr{constructor(e,t,n,i){super(e,t,n,i),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Jp,endingEnd:Jp}}intervalChanged_(e,t,n){let i=this.parameterPositions,r=e-2,o=e+1,s=i[r],l=i[o];if(s===void 0)switch(this.getSettings_().endingStart){case jp:r=e,s=2*t-n;break;case Qp:r=i.length-2,s=t+i[r]-i[r+1];break;default:r=e,s=n}if(l===void 0)switch(this.getSettings_().endingEnd){case jp:o=e,l=2*n-t;break;case Qp:o=1,l=n+i[1]-i[0];break;default:o=e-1,l=t}let u=(n-t)*.5,c=this.valueSize;this._weightPrev=u/(t-s),this._weightNext=u/(l-n),this._offsetPrev=r*c,this._offsetNext=o*c}interpolate_(e,t,n,i){let r=this.resultBuffer,o=this.sampleValues,s=this.valueSize,l=e*s,u=l-s,c=this._offsetPrev,f=this._offsetNext,h=this._weightPrev,d=this._weightNext,g=(n-t)/(i-t),v=g*g,m=v*g,x=-h*m+2*h*v-h*g,b=(1+h)*m+(-1.5-2*h)*v+(-.5+h)*g+1,I=(-1-d)*m+(1.5+d)*v+.5*g,L=d*m-d*v;for(let A=0;A!==s;++A)r[A]=x*o[c+A]+b*o[u+A]+I*o[l+A]+L*o[f+A];return r}},Qd=class extends Rr{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e,t,n,i){let r=this.resultBuffer,o=this.sampleValues,s=this.valueSize,l=e*s,u=l-s,c=(n-t)/(i-t),f=1-c;for(let h=0;h!==s;++h)r[h]=o[u+h]*f+o[l+h]*c;return r}},ef=class extends Rr{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e){return this.copySampleValue_(e-1)}},tf=class extends Rr{interpolate_(e,t,n,i){let r=this.resultBuffer,o=this.sampleValues,s=this.valueSize,l=e*s,u=l-s,c=this.inTangents,f=this.outTangents;if(!c||!f){let g=(n-t)/(i-t),v=1-g;for(let m=0;m!==s;++m)r[m]=o[u+m]*v+o[l+m]*g;return r}let h=s*2,d=e-1;for(let g=0;g!==s;++g){let v=o[u+g],m=o[l+g],x=d*h+g*2,b=f[x],I=f[x+1],L=e*h+g*2,A=c[L],w=c[L+1],y=YL(n,t,b,A,i);r[g]=c_(y,v,I,w,m)}return r}};function c_(a,e,t,n,i){let r=1-a;return r*r*r*e+3*r*r*a*t+3*r*a*a*n+a*a*a*i}function KL(a,e,t,n,i){let r=1-a;return 3*r*r*(t-e)+6*r*a*(n-t)+3*a*a*(i-n)}function YL(a,e,t,n,i){let r=(a-e)/(i-e);for(let o=0;o<8;o++){let s=c_(r,e,t,n,i)-a;if(Math.abs(s)<1e-10)break;let l=KL(r,e,t,n,i);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-s/l))}return r}var Ka=class{constructor(e,t,n,i){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=ys(t,this.TimeBufferType),this.values=ys(n,this.ValueBufferType),this.setInterpolation(i||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:ys(e.times,Array),values:ys(e.values,Array)};let i=e.getInterpolation();i!==e.DefaultInterpolation&&(n.interpolation=i),bd(e.settings)&&(n.settings={inTangents:ys(e.settings.inTangents,Array),outTangents:ys(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new ef(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new Qd(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new jd(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new tf(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case mu:t=this.InterpolantFactoryMethodDiscrete;break;case Bd:t=this.InterpolantFactoryMethodLinear;break;case Cd:t=this.InterpolantFactoryMethodSmooth;break;case Zp:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Ee("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return mu;case this.InterpolantFactoryMethodLinear:return Bd;case this.InterpolantFactoryMethodSmooth:return Cd;case this.InterpolantFactoryMethodBezier:return Zp}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,i=t.length;n!==i;++n)t[n]+=e;bd(this.settings)&&(bv(this.settings.inTangents,e),bv(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,i=t.length;n!==i;++n)t[n]*=e;bd(this.settings)&&(Mv(this.settings.inTangents,e),Mv(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,i=n.length,r=0,o=i-1;for(;r!==i&&n[r]<e;)++r;for(;o!==-1&&n[o]>t;)--o;if(++o,r!==0||o!==i){r>=o&&(o=Math.max(o,1),r=o-1);let s=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*s,o*s)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(ke("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,i=this.values,r=n.length;r===0&&(ke("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let s=0;s!==r;s++){let l=n[s];if(typeof l=="number"&&isNaN(l)){ke("KeyframeTrack: Time is not a valid number.",this,s,l),e=!1;break}if(o!==null&&o>l){ke("KeyframeTrack: Out of order keys.",this,s,l,o),e=!1;break}o=l}if(i!==void 0&&cL(i))for(let s=0,l=i.length;s!==l;++s){let u=i[s];if(isNaN(u)){ke("KeyframeTrack: Value is not a valid number.",this,s,u),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),i=this.getInterpolation()===Cd,r=e.length-1,o=1;for(let s=1;s<r;++s){let l=!1,u=e[s],c=e[s+1];if(u!==c&&(s!==1||u!==e[0]))if(i)l=!0;else{let f=s*n,h=f-n,d=f+n;for(let g=0;g!==n;++g){let v=t[f+g];if(v!==t[h+g]||v!==t[d+g]){l=!0;break}}}if(l){if(s!==o){e[o]=e[s];let f=s*n,h=o*n;for(let d=0;d!==n;++d)t[h+d]=t[f+d]}++o}}if(r>0){e[o]=e[r];for(let s=r*n,l=o*n,u=0;u!==n;++u)t[l+u]=t[s+u];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,i=new n(this.name,e,t);return i.createInterpolant=this.createInterpolant,bd(this.settings)&&(i.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),i}};function bv(a,e){for(let t=0,n=a.length;t!==n;t+=2)a[t]+=e}function Mv(a,e){for(let t=0,n=a.length;t!==n;t+=2)a[t]*=e}Ka.prototype.ValueTypeName="";Ka.prototype.TimeBufferType=Float32Array;Ka.prototype.ValueBufferType=Float32Array;Ka.prototype.DefaultInterpolation=Bd;var Dr=class extends Ka{constructor(e,t,n){super(e,t,n)}};Dr.prototype.ValueTypeName="bool";Dr.prototype.ValueBufferType=Array;Dr.prototype.DefaultInterpolation=mu;Dr.prototype.InterpolantFactoryMethodLinear=void 0;Dr.prototype.InterpolantFactoryMethodSmooth=void 0;var af=class extends Ka{constructor(e,t,n,i){super(e,t,n,i)}};af.prototype.ValueTypeName="color";var nf=class extends Ka{constructor(e,t,n,i){super(e,t,n,i)}};nf.prototype.ValueTypeName="number";var rf=class extends Rr{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e,t,n,i){let r=this.resultBuffer,o=this.sampleValues,s=this.valueSize,l=(n-t)/(i-t),u=e*s;for(let c=u+s;u!==c;u+=4)Rt.slerpFlat(r,0,o,u-s,o,u,l);return r}},Ru=class extends Ka{constructor(e,t,n,i){super(e,t,n,i)}InterpolantFactoryMethodLinear(e){return new rf(this.times,this.values,this.getValueSize(),e)}};Ru.prototype.ValueTypeName="quaternion";Ru.prototype.InterpolantFactoryMethodSmooth=void 0;var kr=class extends Ka{constructor(e,t,n){super(e,t,n)}};kr.prototype.ValueTypeName="string";kr.prototype.ValueBufferType=Array;kr.prototype.DefaultInterpolation=mu;kr.prototype.InterpolantFactoryMethodLinear=void 0;kr.prototype.InterpolantFactoryMethodSmooth=void 0;var of=class extends Ka{constructor(e,t,n,i){super(e,t,n,i)}};of.prototype.ValueTypeName="vector";var sf=class{constructor(e,t,n){let i=this,r=!1,o=0,s=0,l,u=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(c){s++,r===!1&&i.onStart!==void 0&&i.onStart(c,o,s),r=!0},this.itemEnd=function(c){o++,i.onProgress!==void 0&&i.onProgress(c,o,s),o===s&&(r=!1,i.onLoad!==void 0&&i.onLoad())},this.itemError=function(c){i.onError!==void 0&&i.onError(c)},this.resolveURL=function(c){return c=c.normalize("NFC"),l?l(c):c},this.setURLModifier=function(c){return l=c,this},this.addHandler=function(c,f){return u.push(c,f),this},this.removeHandler=function(c){let f=u.indexOf(c);return f!==-1&&u.splice(f,2),this},this.getHandler=function(c){for(let f=0,h=u.length;f<h;f+=2){let d=u[f],g=u[f+1];if(d.global&&(d.lastIndex=0),d.test(c))return g}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},d_=new sf,lf=class{constructor(e){this.manager=e!==void 0?e:d_,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(i,r){n.load(e,i,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};lf.DEFAULT_MATERIAL_NAME="__DEFAULT";var Md=new P,Ld=new Rt,oi=new P,Du=class extends hn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new At,this.projectionMatrix=new At,this.projectionMatrixInverse=new At,this.coordinateSystem=fn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Md,Ld,oi),oi.x===1&&oi.y===1&&oi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Md,Ld,oi.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let i=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(Md,Ld,oi),oi.x===1&&oi.y===1&&oi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Md,Ld,oi.set(1,1,1)).invert(),i}clone(){return new this.constructor().copy(this)}},Ar=new P,Lv=new Ze,wv=new Ze,Ma=class extends Du{constructor(e=50,t=1,n=.1,i=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=i,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=Ls*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(hu*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return Ls*2*Math.atan(Math.tan(hu*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){Ar.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Ar.x,Ar.y).multiplyScalar(-e/Ar.z),Ar.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Ar.x,Ar.y).multiplyScalar(-e/Ar.z)}getViewSize(e,t){return this.getViewBounds(e,Lv,wv),t.subVectors(wv,Lv)}setViewOffset(e,t,n,i,r,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=i,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(hu*.5*this.fov)/this.zoom,n=2*t,i=this.aspect*n,r=-.5*i,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,u=o.fullHeight;r+=o.offsetX*i/l,t-=o.offsetY*n/u,i*=o.width/l,n*=o.height/u}let s=this.filmOffset;s!==0&&(r+=e*s/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+i,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var Es=class extends Du{constructor(e=-1,t=1,n=1,i=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=i,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,i,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=i,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,i=(this.top+this.bottom)/2,r=n-e,o=n+e,s=i+t,l=i-t;if(this.view!==null&&this.view.enabled){let u=(this.right-this.left)/this.view.fullWidth/this.zoom,c=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=u*this.view.offsetX,o=r+u*this.view.width,s-=c*this.view.offsetY,l=s-c*this.view.height}this.projectionMatrix.makeOrthographic(r,o,s,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var Fr=class extends jt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},ku=class extends Is{constructor(e,t,n=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=n}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var vs=-90,_s=1,Ps=class extends hn{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let i=new Ma(vs,_s,e,t);i.layers=this.layers,this.add(i);let r=new Ma(vs,_s,e,t);r.layers=this.layers,this.add(r);let o=new Ma(vs,_s,e,t);o.layers=this.layers,this.add(o);let s=new Ma(vs,_s,e,t);s.layers=this.layers,this.add(s);let l=new Ma(vs,_s,e,t);l.layers=this.layers,this.add(l);let u=new Ma(vs,_s,e,t);u.layers=this.layers,this.add(u)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,i,r,o,s,l]=t;for(let u of t)this.remove(u);if(e===fn)n.up.set(0,1,0),n.lookAt(1,0,0),i.up.set(0,1,0),i.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),s.up.set(0,1,0),s.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===yu)n.up.set(0,-1,0),n.lookAt(-1,0,0),i.up.set(0,-1,0),i.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),s.up.set(0,-1,0),s.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let u of t)this.add(u),u.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:i}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,s,l,u,c]=this.children,f=e.getRenderTarget(),h=e.getActiveCubeFace(),d=e.getActiveMipmapLevel(),g=e.xr.enabled;e.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let m=!1;e.isWebGLRenderer===!0?m=e.state.buffers.depth.getReversed():m=e.reversedDepthBuffer,e.setRenderTarget(n,0,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(n,3,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),n.texture.mipmapsAutoUpdate=v,e.setRenderTarget(n,5,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),e.setRenderTarget(f,h,d),e.xr.enabled=g,n.texture.needsPMREMUpdate=!0}},uf=class extends Ma{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Bm="\\[\\]\\.:\\/",ZL=new RegExp("["+Bm+"]","g"),Om="[^"+Bm+"]",JL="[^"+Bm.replace("\\.","")+"]",jL=/((?:WC+[\/:])*)/.source.replace("WC",Om),QL=/(WCOD+)?/.source.replace("WCOD",JL),ew=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Om),tw=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Om),aw=new RegExp("^"+jL+QL+ew+tw+"$"),nw=["material","materials","bones","map"],wd=["__proto__","constructor","prototype"],tm=class{constructor(e,t,n){let i=n||_t.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,i)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,i=this._bindings[n];i!==void 0&&i.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let i=this._targetGroup.nCachedObjects_,r=n.length;i!==r;++i)n[i].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},_t=class a{constructor(e,t,n){this.path=t,this.parsedPath=n||a.parseTrackName(t),this.node=a.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new a.Composite(e,t,n):new a(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(ZL,"")}static parseTrackName(e){let t=aw.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},i=n.nodeName&&n.nodeName.lastIndexOf(".");if(i!==void 0&&i!==-1){let r=n.nodeName.substring(i+1);nw.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,i),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let o=0;o<r.length;o++){let s=r[o];if(s.name===t||s.uuid===t)return s;let l=n(s.children);if(l)return l}return null},i=n(e.children);if(i)return i}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)e[t++]=n[i]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,i=t.propertyName,r=t.propertyIndex;if(e||(e=a.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Ee("PropertyBinding: No target node found for track: "+this.path+".");return}if(wd.includes(n)||wd.includes(t.objectIndex)||wd.includes(i)||wd.includes(r)){ke("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let u=t.objectIndex;switch(n){case"materials":if(!e.material){ke("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){ke("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){ke("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let c=0;c<e.length;c++)if(e[c].name===u){u=c;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){ke("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){ke("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){ke("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(u!==void 0){if(e[u]===void 0){ke("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[u]}}let o=e[i];if(o===void 0){let u=t.nodeName;ke("PropertyBinding: Trying to update property for track: "+u+"."+i+" but it wasn't found.",e);return}let s=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?s=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(s=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(i==="morphTargetInfluences"){if(!e.geometry){ke("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){ke("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){ke("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=i;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][s]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};_t.Composite=tm;_t.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};_t.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};_t.prototype.GetterByBindingType=[_t.prototype._getValue_direct,_t.prototype._getValue_array,_t.prototype._getValue_arrayElement,_t.prototype._getValue_toArray];_t.prototype.SetterByBindingTypeAndVersioning=[[_t.prototype._setValue_direct,_t.prototype._setValue_direct_setNeedsUpdate,_t.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[_t.prototype._setValue_array,_t.prototype._setValue_array_setNeedsUpdate,_t.prototype._setValue_array_setMatrixWorldNeedsUpdate],[_t.prototype._setValue_arrayElement,_t.prototype._setValue_arrayElement_setNeedsUpdate,_t.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[_t.prototype._setValue_fromArray,_t.prototype._setValue_fromArray_setNeedsUpdate,_t.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var nB=new Float32Array(1);var am=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,i){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,i)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,i){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=i,this}};function Nm(a,e,t,n){let i=iw(n);switch(t){case Mm:return a*e;case wm:return a*e/i.components*i.byteLength;case pf:return a*e/i.components*i.byteLength;case Or:return a*e*2/i.components*i.byteLength;case mf:return a*e*2/i.components*i.byteLength;case Lm:return a*e*3/i.components*i.byteLength;case zn:return a*e*4/i.components*i.byteLength;case gf:return a*e*4/i.components*i.byteLength;case Ou:case Nu:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*8;case zu:case Hu:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case yf:case _f:return Math.max(a,16)*Math.max(e,8)/4;case xf:case vf:return Math.max(a,8)*Math.max(e,8)/2;case Sf:case bf:case Lf:case wf:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*8;case Mf:case Vu:case Cf:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case If:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case Af:return Math.floor((a+4)/5)*Math.floor((e+3)/4)*16;case Tf:return Math.floor((a+4)/5)*Math.floor((e+4)/5)*16;case Ef:return Math.floor((a+5)/6)*Math.floor((e+4)/5)*16;case Pf:return Math.floor((a+5)/6)*Math.floor((e+5)/6)*16;case Rf:return Math.floor((a+7)/8)*Math.floor((e+4)/5)*16;case Df:return Math.floor((a+7)/8)*Math.floor((e+5)/6)*16;case kf:return Math.floor((a+7)/8)*Math.floor((e+7)/8)*16;case Ff:return Math.floor((a+9)/10)*Math.floor((e+4)/5)*16;case Uf:return Math.floor((a+9)/10)*Math.floor((e+5)/6)*16;case Bf:return Math.floor((a+9)/10)*Math.floor((e+7)/8)*16;case Of:return Math.floor((a+9)/10)*Math.floor((e+9)/10)*16;case Nf:return Math.floor((a+11)/12)*Math.floor((e+9)/10)*16;case zf:return Math.floor((a+11)/12)*Math.floor((e+11)/12)*16;case Hf:case Vf:case Gf:return Math.ceil(a/4)*Math.ceil(e/4)*16;case Wf:case qf:return Math.ceil(a/4)*Math.ceil(e/4)*8;case Gu:case Xf:return Math.ceil(a/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function iw(a){switch(a){case Ya:case vm:return{byteLength:1,components:1};case ks:case _m:case Nn:return{byteLength:2,components:1};case ff:case hf:return{byteLength:2,components:4};case On:case df:case mn:return{byteLength:4,components:1};case Sm:case bm:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${a}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ee("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function D_(){let a=null,e=!1,t=null,n=null;function i(r,o){n=a.requestAnimationFrame(i),t(r,o)}return{start:function(){e!==!0&&t!==null&&a!==null&&(n=a.requestAnimationFrame(i),e=!0)},stop:function(){a!==null&&a.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){a=r}}}function ow(a){let e=new WeakMap;function t(l,u){let c=l.array,f=l.usage,h=c.byteLength,d=a.createBuffer();a.bindBuffer(u,d),a.bufferData(u,c,f),l.onUploadCallback();let g;if(c instanceof Float32Array)g=a.FLOAT;else if(typeof Float16Array<"u"&&c instanceof Float16Array)g=a.HALF_FLOAT;else if(c instanceof Uint16Array)g=a.UNSIGNED_SHORT;else if(c instanceof Int16Array)g=a.SHORT;else if(c instanceof Uint32Array)g=a.UNSIGNED_INT;else if(c instanceof Int32Array)g=a.INT;else if(c instanceof Int8Array)g=a.BYTE;else if(c instanceof Uint8Array)g=a.UNSIGNED_BYTE;else if(c instanceof Uint8ClampedArray)g=a.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+c);return{buffer:d,type:g,bytesPerElement:c.BYTES_PER_ELEMENT,version:l.version,size:h}}function n(l,u,c){let f=u.array,h=u.updateRanges;if(a.bindBuffer(c,l),h.length===0)a.bufferSubData(c,0,f);else{h.sort(i);let d=0;for(let g=1;g<h.length;g++){let v=h[d],m=h[g];m.start<=v.start+v.count+1?v.count=Math.max(v.count,m.start+m.count-v.start):(++d,h[d]=m)}h.length=d+1;for(let g=0,v=h.length;g<v;g++){let m=h[g];a.bufferSubData(c,m.start*f.BYTES_PER_ELEMENT,f,m.start,m.count)}u.clearUpdateRanges()}u.onUploadCallback()}function i(l,u){return l.start-u.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let u=e.get(l);u&&(a.deleteBuffer(u.buffer),e.delete(l))}function s(l,u){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let f=e.get(l);(!f||f.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let c=e.get(l);if(c===void 0)e.set(l,t(l,u));else if(c.version<l.version){if(c.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(c.buffer,l,u),c.version=l.version}}return{get:r,remove:o,update:s}}var sw=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,lw=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,uw=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,cw=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,dw=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,fw=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,hw=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,pw=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,mw=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,gw=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,xw=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,yw=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,vw=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,_w=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,Sw=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,bw=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Mw=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Lw=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,ww=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,Cw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Iw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Aw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Tw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,Ew=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,Pw=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,Rw=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Dw=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,kw=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,Fw=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,Uw="gl_FragColor = linearToOutputTexel( gl_FragColor );",Bw=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Ow=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,Nw=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,zw=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,Hw=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,Vw=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,Gw=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,Ww=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,qw=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,Xw=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,$w=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,Kw=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,Yw=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,Zw=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,Jw=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,jw=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,Qw=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,eC=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,tC=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,aC=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,nC=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,iC=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,rC=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,oC=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,sC=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,lC=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,uC=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,cC=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,dC=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,fC=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,hC=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,pC=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,mC=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,gC=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,xC=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,yC=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,vC=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,_C=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,SC=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,bC=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,MC=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,LC=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,wC=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,CC=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,IC=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,AC=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,TC=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,EC=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,PC=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,RC=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,DC=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,kC=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,FC=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,UC=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,BC=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,OC=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,NC=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,zC=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,HC=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,VC=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,GC=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,WC=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,qC=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,XC=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,$C=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,KC=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,YC=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,ZC=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,JC=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,jC=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,QC=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,eI=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,tI=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,aI=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,nI=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,iI=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,rI=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,oI=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,sI=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,lI=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,uI=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,cI=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,dI=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,fI=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,hI=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,pI=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,mI=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,gI=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,xI=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,yI=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,vI=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,_I=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,SI=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,bI=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,MI=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,LI=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,wI=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,CI=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,II=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,AI=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,TI=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,EI=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,PI=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,RI=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,DI=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,kI=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,FI=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,UI=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,BI=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,OI=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,NI=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Ge={alphahash_fragment:sw,alphahash_pars_fragment:lw,alphamap_fragment:uw,alphamap_pars_fragment:cw,alphatest_fragment:dw,alphatest_pars_fragment:fw,aomap_fragment:hw,aomap_pars_fragment:pw,batching_pars_vertex:mw,batching_vertex:gw,begin_vertex:xw,beginnormal_vertex:yw,bsdfs:vw,iridescence_fragment:_w,bumpmap_pars_fragment:Sw,clipping_planes_fragment:bw,clipping_planes_pars_fragment:Mw,clipping_planes_pars_vertex:Lw,clipping_planes_vertex:ww,color_fragment:Cw,color_pars_fragment:Iw,color_pars_vertex:Aw,color_vertex:Tw,common:Ew,defaultnormal_vertex:Pw,displacementmap_pars_vertex:Rw,displacementmap_vertex:Dw,emissivemap_fragment:kw,emissivemap_pars_fragment:Fw,colorspace_fragment:Uw,colorspace_pars_fragment:Bw,envmap_fragment:Ow,envmap_common_pars_fragment:Nw,envmap_pars_fragment:zw,envmap_pars_vertex:Hw,envmap_physical_pars_fragment:jw,envmap_vertex:Vw,fog_vertex:Gw,fog_pars_vertex:Ww,fog_fragment:qw,fog_pars_fragment:Xw,gradientmap_pars_fragment:$w,lightmap_pars_fragment:Kw,lights_lambert_fragment:Yw,lights_lambert_pars_fragment:Zw,lights_pars_begin:Jw,lights_toon_fragment:Qw,lights_toon_pars_fragment:eC,lights_phong_fragment:tC,lights_phong_pars_fragment:aC,lights_physical_fragment:nC,lights_physical_pars_fragment:iC,lights_fragment_begin:rC,lights_fragment_maps:oC,lights_fragment_end:sC,lightprobes_pars_fragment:lC,logdepthbuf_fragment:uC,logdepthbuf_pars_fragment:cC,logdepthbuf_pars_vertex:dC,logdepthbuf_vertex:fC,map_fragment:hC,map_pars_fragment:pC,map_particle_fragment:mC,map_particle_pars_fragment:gC,metalnessmap_fragment:xC,metalnessmap_pars_fragment:yC,morphinstance_vertex:vC,morphcolor_vertex:_C,morphnormal_vertex:SC,morphtarget_pars_vertex:bC,morphtarget_vertex:MC,normal_fragment_begin:LC,normal_fragment_maps:wC,normal_pars_fragment:CC,normal_pars_vertex:IC,normal_vertex:AC,normalmap_pars_fragment:TC,clearcoat_normal_fragment_begin:EC,clearcoat_normal_fragment_maps:PC,clearcoat_pars_fragment:RC,iridescence_pars_fragment:DC,opaque_fragment:kC,packing:FC,premultiplied_alpha_fragment:UC,project_vertex:BC,dithering_fragment:OC,dithering_pars_fragment:NC,roughnessmap_fragment:zC,roughnessmap_pars_fragment:HC,shadowmap_pars_fragment:VC,shadowmap_pars_vertex:GC,shadowmap_vertex:WC,shadowmask_pars_fragment:qC,skinbase_vertex:XC,skinning_pars_vertex:$C,skinning_vertex:KC,skinnormal_vertex:YC,specularmap_fragment:ZC,specularmap_pars_fragment:JC,tonemapping_fragment:jC,tonemapping_pars_fragment:QC,transmission_fragment:eI,transmission_pars_fragment:tI,uv_pars_fragment:aI,uv_pars_vertex:nI,uv_vertex:iI,worldpos_vertex:rI,background_vert:oI,background_frag:sI,backgroundCube_vert:lI,backgroundCube_frag:uI,cube_vert:cI,cube_frag:dI,depth_vert:fI,depth_frag:hI,distance_vert:pI,distance_frag:mI,equirect_vert:gI,equirect_frag:xI,linedashed_vert:yI,linedashed_frag:vI,meshbasic_vert:_I,meshbasic_frag:SI,meshlambert_vert:bI,meshlambert_frag:MI,meshmatcap_vert:LI,meshmatcap_frag:wI,meshnormal_vert:CI,meshnormal_frag:II,meshphong_vert:AI,meshphong_frag:TI,meshphysical_vert:EI,meshphysical_frag:PI,meshtoon_vert:RI,meshtoon_frag:DI,points_vert:kI,points_frag:FI,shadow_vert:UI,shadow_frag:BI,sprite_vert:OI,sprite_frag:NI},$u=class extends $a{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},i=[n,n,n,n,n,n];this.texture=new Au(i),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},i=new Pr(5,5,5),r=new da({name:"CubemapFromEquirect",uniforms:Uo(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:wa,blending:Ro});r.uniforms.tEquirect.value=t;let o=new Fa(i,r),s=t.minFilter;return t.minFilter===ko&&(t.minFilter=La),new Ps(1,10,this).update(e,o),t.minFilter=s,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,i=!0){let r=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,i);e.setRenderTarget(r)}},Zf=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Ps(1,10,null),this._boxMesh=new Fa(new Pr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===$i||e.mapping===Br?(this._cubemapMaterial===null&&(this._cubemapMaterial=h_(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=f_(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let i=this._boxMesh,r=this._cubeCamera;i.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,i),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=h_(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=f_(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Jf(a,e,t){return new $u(a,{minFilter:ko,generateMipmaps:e,type:Nn,colorSpace:gu,depthBuffer:t})}function Us(a,e,t){return new da({name:a,uniforms:e,vertexShader:Ge.cube_vert,fragmentShader:t,side:wa,blending:Ro,depthTest:!1,depthWrite:!1})}function f_(a){return Us(a+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function h_(a){return Us(a+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var zI=256,p_=256,HI=512,Vm=class{constructor(e){this._cubeMapGenerator=new Zf(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let i=t*9-1,r=(i<0?Math.max(i+1,0):Math.pow(2,i))/64,o=Math.min(Math.max(Wu(6/r),16),zI),s=Math.min(2*o,p_),l=2/s,u=2/o,c=Math.max(Math.sqrt(Math.max(r*r-u*u/3-l*l/6,0)),.25*u);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=Jf(o,!1,!1),n.texture.minFilter=La);let f=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=VI());let h=this._blurMaterial.uniforms;return h.envMap.value=f.texture,h.falloff.value=-.5/(c*c),h.level.value=Math.log2(f.width/s),h.sourceSize.value=s,h.radius.value=o>16?Math.ceil(4*c/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,i=e.mapping===$i||e.mapping===Br?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(Wu(i),p_),HI);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=Jf(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function VI(){return Us("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var me={common:{diffuse:{value:new it(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Be},alphaMap:{value:null},alphaMapTransform:{value:new Be},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Be}},envmap:{envMap:{value:null},envMapRotation:{value:new Be},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Be}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Be}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Be},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Be},normalScale:{value:new Ze(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Be},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Be}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Be}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Be}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new it(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new it(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Be},alphaTest:{value:0},uvTransform:{value:new Be}},sprite:{diffuse:{value:new it(16777215)},opacity:{value:1},center:{value:new Ze(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Be},alphaMap:{value:null},alphaMapTransform:{value:new Be},alphaTest:{value:0}}},mi={basic:{uniforms:fa([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.fog]),vertexShader:Ge.meshbasic_vert,fragmentShader:Ge.meshbasic_frag},lambert:{uniforms:fa([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.fog,me.lights,{emissive:{value:new it(0)},envMapIntensity:{value:1}}]),vertexShader:Ge.meshlambert_vert,fragmentShader:Ge.meshlambert_frag},phong:{uniforms:fa([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.fog,me.lights,{emissive:{value:new it(0)},specular:{value:new it(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Ge.meshphong_vert,fragmentShader:Ge.meshphong_frag},standard:{uniforms:fa([me.common,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.roughnessmap,me.metalnessmap,me.fog,me.lights,{emissive:{value:new it(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Ge.meshphysical_vert,fragmentShader:Ge.meshphysical_frag},toon:{uniforms:fa([me.common,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.gradientmap,me.fog,me.lights,{emissive:{value:new it(0)}}]),vertexShader:Ge.meshtoon_vert,fragmentShader:Ge.meshtoon_frag},matcap:{uniforms:fa([me.common,me.bumpmap,me.normalmap,me.displacementmap,me.fog,{matcap:{value:null}}]),vertexShader:Ge.meshmatcap_vert,fragmentShader:Ge.meshmatcap_frag},points:{uniforms:fa([me.points,me.fog]),vertexShader:Ge.points_vert,fragmentShader:Ge.points_frag},dashed:{uniforms:fa([me.common,me.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Ge.linedashed_vert,fragmentShader:Ge.linedashed_frag},depth:{uniforms:fa([me.common,me.displacementmap]),vertexShader:Ge.depth_vert,fragmentShader:Ge.depth_frag},normal:{uniforms:fa([me.common,me.bumpmap,me.normalmap,me.displacementmap,{opacity:{value:1}}]),vertexShader:Ge.meshnormal_vert,fragmentShader:Ge.meshnormal_frag},sprite:{uniforms:fa([me.sprite,me.fog]),vertexShader:Ge.sprite_vert,fragmentShader:Ge.sprite_frag},background:{uniforms:{uvTransform:{value:new Be},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Ge.background_vert,fragmentShader:Ge.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Be}},vertexShader:Ge.backgroundCube_vert,fragmentShader:Ge.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Ge.cube_vert,fragmentShader:Ge.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Ge.equirect_vert,fragmentShader:Ge.equirect_frag},distance:{uniforms:fa([me.common,me.displacementmap,{referencePosition:{value:new P},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Ge.distance_vert,fragmentShader:Ge.distance_frag},shadow:{uniforms:fa([me.lights,me.fog,{color:{value:new it(0)},opacity:{value:1}}]),vertexShader:Ge.shadow_vert,fragmentShader:Ge.shadow_frag}};mi.physical={uniforms:fa([mi.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Be},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Be},clearcoatNormalScale:{value:new Ze(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Be},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Be},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Be},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Be},sheen:{value:0},sheenColor:{value:new it(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Be},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Be},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Be},transmissionSamplerSize:{value:new Ze},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Be},attenuationDistance:{value:0},attenuationColor:{value:new it(0)},specularColor:{value:new it(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Be},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Be},anisotropyVector:{value:new Ze},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Be}}]),vertexShader:Ge.meshphysical_vert,fragmentShader:Ge.meshphysical_frag};var Kf={r:0,b:0,g:0},GI=new At,k_=new Be;k_.set(-1,0,0,0,1,0,0,0,1);function WI(a,e,t,n,i,r){let o=new it(0),s=i===!0?0:1,l,u,c=null,f=0,h=null,d=new WeakMap,g=null;function v(A){let w=A.isScene===!0?A.background:null;if(w&&w.isTexture){let y=w.mapping;(y===$i||y===Br||y===Uu||y===Bu)&&A.backgroundBlurriness>0&&w.isPMREMTexture===!1?w=m(A):w=e.get(w)}return w}function m(A){let w=A.background,y=d.get(A);y===void 0&&(y={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){y.texture.removeEventListener("dispose",y.onTextureDispose),y.texture=null,y.renderTarget.dispose(),y.renderTarget=null}},d.set(A,y));let M=A.backgroundBlurriness;if(y.texture!==w||y.version!==w.pmremVersion||y.blurriness!==M){let U=w.image;if(!(U&&(w.isCubeTexture===!0?U.length===6&&U.includes(void 0)===!1:U.height>0)))return null;g===null&&(g=new Vm(a)),y.renderTarget=g.fromTexture(w,M,y.renderTarget),y.texture!==w&&(y.texture!==null&&y.texture.removeEventListener("dispose",y.onTextureDispose),w.addEventListener("dispose",y.onTextureDispose),y.texture=w),y.version=w.pmremVersion,y.blurriness=M}return y.renderTarget.texture}function x(A){let w=!1,y=v(A);y===null?I(o,s):y&&y.isColor&&(I(y,1),w=!0);let M=a.xr.getEnvironmentBlendMode();M==="additive"?t.buffers.color.setClear(0,0,0,1,r):M==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(a.autoClear||w)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),a.clear(a.autoClearColor,a.autoClearDepth,a.autoClearStencil))}function b(A,w){let y=v(w);y&&y.isCubeTexture?(u===void 0&&(u=new Fa(new Pr(1,1,1),new da({name:"BackgroundCubeMaterial",uniforms:Uo(mi.backgroundCube.uniforms),vertexShader:mi.backgroundCube.vertexShader,fragmentShader:mi.backgroundCube.fragmentShader,side:wa,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),u.geometry.deleteAttribute("normal"),u.geometry.deleteAttribute("uv"),u.onBeforeRender=function(M,U,E){this.matrixWorld.copyPosition(E.matrixWorld)},Object.defineProperty(u.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(u)),u.material.uniforms.envMap.value=y,u.material.uniforms.backgroundBlurriness.value=w.backgroundBlurriness,u.material.uniforms.backgroundIntensity.value=w.backgroundIntensity,u.material.uniforms.backgroundRotation.value.setFromMatrix4(GI.makeRotationFromEuler(w.backgroundRotation)).transpose(),y.isRenderTargetTexture===!1&&u.material.uniforms.backgroundRotation.value.premultiply(k_),u.material.toneMapped=tt.getTransfer(y.colorSpace)!==dt,(c!==y||f!==y.version||h!==a.toneMapping)&&(u.material.needsUpdate=!0,c=y,f=y.version,h=a.toneMapping),u.layers.enableAll(),A.unshift(u,u.geometry,u.material,0,0,null)):y&&y.isTexture&&(l===void 0&&(l=new Fa(new Pu(2,2),new da({name:"BackgroundMaterial",uniforms:Uo(mi.background.uniforms),vertexShader:mi.background.vertexShader,fragmentShader:mi.background.fragmentShader,side:Ur,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=y,l.material.uniforms.backgroundIntensity.value=w.backgroundIntensity,l.material.toneMapped=tt.getTransfer(y.colorSpace)!==dt,y.matrixAutoUpdate===!0&&y.updateMatrix(),l.material.uniforms.uvTransform.value.copy(y.matrix),(c!==y||f!==y.version||h!==a.toneMapping)&&(l.material.needsUpdate=!0,c=y,f=y.version,h=a.toneMapping),l.layers.enableAll(),A.unshift(l,l.geometry,l.material,0,0,null))}function I(A,w){A.getRGB(Kf,Um(a)),t.buffers.color.setClear(Kf.r,Kf.g,Kf.b,w,r)}function L(){u!==void 0&&(u.geometry.dispose(),u.material.dispose(),u=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),d=new WeakMap,g!==null&&(g.dispose(),g=null)}return{getClearColor:function(){return o},setClearColor:function(A,w=1){o.set(A),s=w,I(o,s)},getClearAlpha:function(){return s},setClearAlpha:function(A){s=A,I(o,s)},render:x,addToRenderList:b,dispose:L}}function qI(a,e){let t=a.getParameter(a.MAX_VERTEX_ATTRIBS),n={},i=h(null),r=i,o=!1;function s(F,H,D,V,q){let j=!1,W=f(F,V,D,H);r!==W&&(r=W,u(r.object)),j=d(F,V,D,q),j&&g(F,V,D,q),q!==null&&e.update(q,a.ELEMENT_ARRAY_BUFFER),(j||o)&&(o=!1,L(F,H,D,V),q!==null&&a.bindBuffer(a.ELEMENT_ARRAY_BUFFER,e.get(q).buffer))}function l(){return a.createVertexArray()}function u(F){return a.bindVertexArray(F)}function c(F){return a.deleteVertexArray(F)}function f(F,H,D,V){let q=V.wireframe===!0,j=n[H.id];j===void 0&&(j={},n[H.id]=j);let W=F.isInstancedMesh===!0?F.id:0,Q=j[W];Q===void 0&&(Q={},j[W]=Q);let X=Q[D.id];X===void 0&&(X={},Q[D.id]=X);let ee=X[q];return ee===void 0&&(ee=h(l()),X[q]=ee),ee}function h(F){let H=[],D=[],V=[];for(let q=0;q<t;q++)H[q]=0,D[q]=0,V[q]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:H,enabledAttributes:D,attributeDivisors:V,object:F,attributes:{},index:null}}function d(F,H,D,V){let q=r.attributes,j=H.attributes,W=0,Q=D.getAttributes();for(let X in Q)if(Q[X].location>=0){let ve=q[X],Se=j[X];if(Se===void 0&&(X==="instanceMatrix"&&F.instanceMatrix&&(Se=F.instanceMatrix),X==="instanceColor"&&F.instanceColor&&(Se=F.instanceColor)),ve===void 0||ve.attribute!==Se||Se&&ve.data!==Se.data)return!0;W++}return r.attributesNum!==W||r.index!==V}function g(F,H,D,V){let q={},j=H.attributes,W=0,Q=D.getAttributes();for(let X in Q)if(Q[X].location>=0){let ve=j[X];ve===void 0&&(X==="instanceMatrix"&&F.instanceMatrix&&(ve=F.instanceMatrix),X==="instanceColor"&&F.instanceColor&&(ve=F.instanceColor));let Se={};Se.attribute=ve,ve&&ve.data&&(Se.data=ve.data),q[X]=Se,W++}r.attributes=q,r.attributesNum=W,r.index=V}function v(){let F=r.newAttributes;for(let H=0,D=F.length;H<D;H++)F[H]=0}function m(F){x(F,0)}function x(F,H){let D=r.newAttributes,V=r.enabledAttributes,q=r.attributeDivisors;D[F]=1,V[F]===0&&(a.enableVertexAttribArray(F),V[F]=1),q[F]!==H&&(a.vertexAttribDivisor(F,H),q[F]=H)}function b(){let F=r.newAttributes,H=r.enabledAttributes;for(let D=0,V=H.length;D<V;D++)H[D]!==F[D]&&(a.disableVertexAttribArray(D),H[D]=0)}function I(F,H,D,V,q,j,W){W===!0?a.vertexAttribIPointer(F,H,D,q,j):a.vertexAttribPointer(F,H,D,V,q,j)}function L(F,H,D,V){v();let q=V.attributes,j=D.getAttributes(),W=H.defaultAttributeValues;for(let Q in j){let X=j[Q];if(X.location>=0){let ee=q[Q];if(ee===void 0&&(Q==="instanceMatrix"&&F.instanceMatrix&&(ee=F.instanceMatrix),Q==="instanceColor"&&F.instanceColor&&(ee=F.instanceColor)),ee!==void 0){let ve=ee.normalized,Se=ee.itemSize,$e=e.get(ee);if($e===void 0)continue;let Z=$e.buffer,ge=$e.type,Me=$e.bytesPerElement,Te=ge===a.INT||ge===a.UNSIGNED_INT||ee.gpuType===df;if(ee.isInterleavedBufferAttribute){let xe=ee.data,ze=xe.isInterleavedBuffer===!0?xe.stride:xe.itemSize,Nt=ee.offset;if(xe.isInstancedInterleavedBuffer||xe.isInstancedBufferAttribute){for(let Pe=0;Pe<X.locationSize;Pe++)x(X.location+Pe,xe.meshPerAttribute);F.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=xe.meshPerAttribute*xe.count)}else for(let Pe=0;Pe<X.locationSize;Pe++)m(X.location+Pe);a.bindBuffer(a.ARRAY_BUFFER,Z);for(let Pe=0;Pe<X.locationSize;Pe++)I(X.location+Pe,Se/X.locationSize,ge,ve,ze*Me,(Nt+Se/X.locationSize*Pe)*Me,Te)}else{if(ee.isInstancedBufferAttribute){for(let xe=0;xe<X.locationSize;xe++)x(X.location+xe,ee.meshPerAttribute);F.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=ee.meshPerAttribute*ee.count)}else for(let xe=0;xe<X.locationSize;xe++)m(X.location+xe);a.bindBuffer(a.ARRAY_BUFFER,Z);for(let xe=0;xe<X.locationSize;xe++)I(X.location+xe,Se/X.locationSize,ge,ve,Se*Me,Se/X.locationSize*xe*Me,Te)}}else if(W!==void 0){let ve=W[Q];if(ve!==void 0)switch(ve.length){case 2:a.vertexAttrib2fv(X.location,ve);break;case 3:a.vertexAttrib3fv(X.location,ve);break;case 4:a.vertexAttrib4fv(X.location,ve);break;default:a.vertexAttrib1fv(X.location,ve)}}}}b()}function A(){U();for(let F in n){let H=n[F];for(let D in H){let V=H[D];for(let q in V){let j=V[q];for(let W in j)c(j[W].object),delete j[W];delete V[q]}}delete n[F]}}function w(F){if(n[F.id]===void 0)return;let H=n[F.id];for(let D in H){let V=H[D];for(let q in V){let j=V[q];for(let W in j)c(j[W].object),delete j[W];delete V[q]}}delete n[F.id]}function y(F){for(let H in n){let D=n[H];for(let V in D){let q=D[V];if(q[F.id]===void 0)continue;let j=q[F.id];for(let W in j)c(j[W].object),delete j[W];delete q[F.id]}}}function M(F){for(let H in n){let D=n[H],V=F.isInstancedMesh===!0?F.id:0,q=D[V];if(q!==void 0){for(let j in q){let W=q[j];for(let Q in W)c(W[Q].object),delete W[Q];delete q[j]}delete D[V],Object.keys(D).length===0&&delete n[H]}}}function U(){E(),o=!0,r!==i&&(r=i,u(r.object))}function E(){i.geometry=null,i.program=null,i.wireframe=!1}return{setup:s,reset:U,resetDefaultState:E,dispose:A,releaseStatesOfGeometry:w,releaseStatesOfObject:M,releaseStatesOfProgram:y,initAttributes:v,enableAttribute:m,disableUnusedAttributes:b}}function XI(a,e,t){let n;function i(l){n=l}function r(l,u){a.drawArrays(n,l,u),t.update(u,n,1)}function o(l,u,c){c!==0&&(a.drawArraysInstanced(n,l,u,c),t.update(u,n,c))}function s(l,u,c){if(c===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,u,0,c);let h=0;for(let d=0;d<c;d++)h+=u[d];t.update(h,n,1)}this.setMode=i,this.render=r,this.renderInstances=o,this.renderMultiDraw=s}function $I(a,e,t,n){let i;function r(){if(i!==void 0)return i;if(e.has("EXT_texture_filter_anisotropic")===!0){let y=e.get("EXT_texture_filter_anisotropic");i=a.getParameter(y.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else i=0;return i}function o(y){return!(y!==zn&&n.convert(y)!==a.getParameter(a.IMPLEMENTATION_COLOR_READ_FORMAT))}function s(y){let M=y===Nn&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(y!==Ya&&y!==mn&&!M&&n.convert(y)!==a.getParameter(a.IMPLEMENTATION_COLOR_READ_TYPE))}function l(y){if(y==="highp"){if(a.getShaderPrecisionFormat(a.VERTEX_SHADER,a.HIGH_FLOAT).precision>0&&a.getShaderPrecisionFormat(a.FRAGMENT_SHADER,a.HIGH_FLOAT).precision>0)return"highp";y="mediump"}return y==="mediump"&&a.getShaderPrecisionFormat(a.VERTEX_SHADER,a.MEDIUM_FLOAT).precision>0&&a.getShaderPrecisionFormat(a.FRAGMENT_SHADER,a.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let u=t.precision!==void 0?t.precision:"highp",c=l(u);c!==u&&(Ee("WebGLRenderer:",u,"not supported, using",c,"instead."),u=c);let f=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),h=t.logarithmicDepthBuffer===!0&&f===!1;t.reversedDepthBuffer===!0&&f===!1&&Ee("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&f===!0&&Ee("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let d=a.getParameter(a.MAX_TEXTURE_IMAGE_UNITS),g=a.getParameter(a.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=a.getParameter(a.MAX_TEXTURE_SIZE),m=a.getParameter(a.MAX_CUBE_MAP_TEXTURE_SIZE),x=a.getParameter(a.MAX_VERTEX_ATTRIBS),b=a.getParameter(a.MAX_VERTEX_UNIFORM_VECTORS),I=a.getParameter(a.MAX_VARYING_VECTORS),L=a.getParameter(a.MAX_FRAGMENT_UNIFORM_VECTORS),A=a.getParameter(a.MAX_SAMPLES),w=a.getParameter(a.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:s,precision:u,logarithmicDepthBuffer:h,reversedDepthBuffer:f,maxTextures:d,maxVertexTextures:g,maxTextureSize:v,maxCubemapSize:m,maxAttributes:x,maxVertexUniforms:b,maxVaryings:I,maxFragmentUniforms:L,maxSamples:A,samples:w}}function KI(a){let e=this,t=null,n=0,i=!1,r=!1,o=new ba,s=new Be,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(f,h){let d=f.length!==0||h||n!==0||i;return i=h,n=f.length,d},this.beginShadows=function(){r=!0,c(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(f,h){t=c(f,h,0)},this.setState=function(f,h,d){let g=f.clippingPlanes,v=f.clipIntersection,m=f.clipShadows,x=a.get(f);if(!i||g===null||g.length===0||r&&!m)r?c(null):u();else{let b=r?0:n,I=b*4,L=x.clippingState||null;l.value=L,L=c(g,h,I,d);for(let A=0;A!==I;++A)L[A]=t[A];x.clippingState=L,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=b}};function u(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function c(f,h,d,g){let v=f!==null?f.length:0,m=null;if(v!==0){if(m=l.value,g!==!0||m===null){let x=d+v*4,b=h.matrixWorldInverse;s.getNormalMatrix(b),(m===null||m.length<x)&&(m=new Float32Array(x));for(let I=0,L=d;I!==v;++I,L+=4)o.copy(f[I]).applyMatrix4(b,s),o.normal.toArray(m,L),m[L+3]=o.constant}l.value=m,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,m}}var m_=256,YI=3,ZI=20,F_=256,U_=16,JI=3,jI=new P,QI=new it,jf=class a{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Zf(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,i=100,r={}){let{size:o=256,position:s=jI}=r,l=this._renderer;this._setSize(o);let u=this._allocateTarget(),c=this._getSourceTarget(!0);t>0&&(c.texture.mipmapsAutoUpdate=!1);let f=l.autoClear,h=l.autoClearColor,d=l.autoClearDepth,g=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(QI));let m=new Ps(n,i,c);return m.position.copy(s),m.update(l,e),l.autoClear=f,l.autoClearColor=h,l.autoClearDepth=d,l.autoClearStencil=g,e.background=v,t>0&&(c.texture.mipmapsAutoUpdate=!0,this._blur(u,t)),this._applyPMREM(u),u}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(m_,Wu(e))}_fromTexture(e,t){e.mapping===$i||e.mapping===Br?this._setSize(e.image.length===0?m_:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=Jf(e,!1,!1),n=Math.log2(e)-YI;for(let i=0;i<=n;i++)t.texture.mipmaps.push({width:e>>i,height:e>>i});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Jf(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=eA(),this._integrationMaterial=tA());let t=this._cubeSize,n=e.texture.mipmaps.length-1,i=this._ggxMaterial.uniforms;i.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/U_);for(let o=0;o<=n;o++){let s=a.lodToRoughness(o,n);if(o>n-JI)r.roughness.value=s,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=s>0?Math.log2(t)+.5*Math.log2(6/(F_*Math.pow(s,4)))+.5:0;i.roughness.value=s,i.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=aA());let n=this._blurMaterial,i=n.uniforms,r=this._sourceTarget;i.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,i.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),i.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function eA(){return Us("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${F_}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function tA(){return Us("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:U_}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function aA(){return Us("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${ZI}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function nA(a){let e=new WeakMap,t=new WeakMap,n=null;function i(h,d=!1){return h==null?null:d?o(h):r(h)}function r(h){if(h&&h.isTexture){let d=h.mapping;if(d===Uu||d===Bu)if(e.has(h)){let g=e.get(h).texture;return s(g,h.mapping)}else{let g=h.image;if(g&&g.height>0){let v=new $u(g.height);return v.fromEquirectangularTexture(a,h),e.set(h,v),h.addEventListener("dispose",u),s(v.texture,h.mapping)}else return null}}return h}function o(h){if(h&&h.isTexture&&h.isPMREMTexture!==!0){let d=h.mapping,g=d===Uu||d===Bu,v=d===$i||d===Br;if(g||v){let m=t.get(h),x=m!==void 0?m.texture.pmremVersion:0;if(h.isRenderTargetTexture&&h.pmremVersion!==x)return n===null&&(n=new jf(a)),m=g?n.fromEquirectangular(h,m):n.fromCubemap(h,m),m.texture.pmremVersion=h.pmremVersion,t.set(h,m),m.texture;if(m!==void 0)return m.texture;{let b=h.image;return g&&b&&b.height>0||v&&b&&l(b)?(n===null&&(n=new jf(a)),m=g?n.fromEquirectangular(h):n.fromCubemap(h),m.texture.pmremVersion=h.pmremVersion,t.set(h,m),h.addEventListener("dispose",c),m.texture):null}}}return h}function s(h,d){return d===Uu?h.mapping=$i:d===Bu&&(h.mapping=Br),h}function l(h){let d=0,g=6;for(let v=0;v<g;v++)h[v]!==void 0&&d++;return d===g}function u(h){let d=h.target;d.removeEventListener("dispose",u);let g=e.get(d);g!==void 0&&(e.delete(d),g.dispose())}function c(h){let d=h.target;d.removeEventListener("dispose",c);let g=t.get(d);g!==void 0&&(t.delete(d),g.dispose())}function f(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:i,dispose:f}}function iA(a){let e={};function t(n){if(e[n]!==void 0)return e[n];let i=a.getExtension(n);return e[n]=i,i}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let i=t(n);return i===null&&li("WebGLRenderer: "+n+" extension not supported."),i}}}function rA(a,e,t,n){let i={},r=new WeakMap,o=new FinalizationRegistry(g=>delete i[g]);function s(g){l(g.target)}function l(g){g.index!==null&&e.remove(g.index);for(let m in g.attributes)e.remove(g.attributes[m]);g.removeEventListener("dispose",s),delete i[g.id],o.unregister(g);let v=r.get(g);v&&(e.remove(v),r.delete(g)),n.releaseStatesOfGeometry(g),g.isInstancedBufferGeometry===!0&&delete g._maxInstanceCount,t.memory.geometries--}function u(g,v){return i[v.id]!==void 0||(v.addEventListener("dispose",s),i[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function c(g){let v=g.attributes;for(let m in v)e.update(v[m],a.ARRAY_BUFFER)}function f(g){let v=g.index,m=g.attributes.position,x=0;if(m===void 0)return;let b=v!==null?v.count:m.count-1,I=m.count>=65535?Cu:wu,L=new I(Math.ceil(b/3)*6,1),A=L.array;if(v!==null){let y=v.array;x=v.version;for(let M=0,U=0;M<b;M+=3){let E=y[M+0],F=y[M+1],H=y[M+2];A[U++]=E,A[U++]=F,A[U++]=F,A[U++]=H,A[U++]=H,A[U++]=E}}else{x=m.version;for(let y=0,M=0;y<b;y+=3){let U=y+0,E=y+1,F=y+2;A[M++]=U,A[M++]=E,A[M++]=E,A[M++]=F,A[M++]=F,A[M++]=U}}L.version=x;let w=r.get(g);w&&e.remove(w),r.set(g,L)}function h(g){let v=r.get(g);if(v){let m=g.index;m!==null&&v.version<m.version&&f(g)}else f(g);return r.get(g)}function d(){for(let g in i){let v=i[g].deref();v!==void 0&&l(v)}}return{get:u,update:c,getWireframeAttribute:h,dispose:d}}function oA(a,e,t){let n;function i(f){n=f}let r,o;function s(f){r=f.type,o=f.bytesPerElement}function l(f,h){a.drawElements(n,h,r,f*o),t.update(h,n,1)}function u(f,h,d){d!==0&&(a.drawElementsInstanced(n,h,r,f*o,d),t.update(h,n,d))}function c(f,h,d){if(d===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,h,0,r,f,0,d);let v=0;for(let m=0;m<d;m++)v+=h[m];t.update(v,n,1)}this.setMode=i,this.setIndex=s,this.render=l,this.renderInstances=u,this.renderMultiDraw=c}function sA(a){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,s){switch(t.calls++,o){case a.TRIANGLES:t.triangles+=s*(r/3);break;case a.LINES:t.lines+=s*(r/2);break;case a.LINE_STRIP:t.lines+=s*(r-1);break;case a.LINE_LOOP:t.lines+=s*r;break;case a.POINTS:t.points+=s*r;break;default:ke("WebGLInfo: Unknown draw mode:",o);break}}function i(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:i,update:n}}function lA(a,e,t){let n=new WeakMap,i=new St;function r(o,s,l){let u=o.morphTargetInfluences,c=s.morphAttributes.position||s.morphAttributes.normal||s.morphAttributes.color,f=c!==void 0?c.length:0,h=n.get(s);if(h===void 0||h.count!==f){let U=function(){y.dispose(),n.delete(s),s.removeEventListener("dispose",U)};h!==void 0&&h.texture.dispose();let d=s.morphAttributes.position!==void 0,g=s.morphAttributes.normal!==void 0,v=s.morphAttributes.color!==void 0,m=s.morphAttributes.position||[],x=s.morphAttributes.normal||[],b=s.morphAttributes.color||[],I=0;d===!0&&(I=1),g===!0&&(I=2),v===!0&&(I=3);let L=s.attributes.position.count*I,A=1;L>e.maxTextureSize&&(A=Math.ceil(L/e.maxTextureSize),L=e.maxTextureSize);let w=new Float32Array(L*A*4*f),y=new Su(w,L,A,f);y.type=mn,y.needsUpdate=!0;let M=I*4;for(let E=0;E<f;E++){let F=m[E],H=x[E],D=b[E],V=L*A*4*E;for(let q=0;q<F.count;q++){let j=q*M;d===!0&&(i.fromBufferAttribute(F,q),w[V+j+0]=i.x,w[V+j+1]=i.y,w[V+j+2]=i.z,w[V+j+3]=0),g===!0&&(i.fromBufferAttribute(H,q),w[V+j+4]=i.x,w[V+j+5]=i.y,w[V+j+6]=i.z,w[V+j+7]=0),v===!0&&(i.fromBufferAttribute(D,q),w[V+j+8]=i.x,w[V+j+9]=i.y,w[V+j+10]=i.z,w[V+j+11]=D.itemSize===4?i.w:1)}}h={count:f,texture:y,size:new Ze(L,A)},n.set(s,h),s.addEventListener("dispose",U)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(a,"morphTexture",o.morphTexture,t);else{let d=0;for(let v=0;v<u.length;v++)d+=u[v];let g=s.morphTargetsRelative?1:1-d;l.getUniforms().setValue(a,"morphTargetBaseInfluence",g),l.getUniforms().setValue(a,"morphTargetInfluences",u)}l.getUniforms().setValue(a,"morphTargetsTexture",h.texture,t),l.getUniforms().setValue(a,"morphTargetsTextureSize",h.size)}return{update:r}}function uA(a,e,t,n,i){let r=new WeakMap;function o(u){let c=i.render.frame,f=u.geometry,h=e.get(u,f);if(r.get(h)!==c&&(e.update(h),r.set(h,c)),u.isInstancedMesh&&(u.hasEventListener("dispose",l)===!1&&u.addEventListener("dispose",l),r.get(u)!==c&&(t.update(u.instanceMatrix,a.ARRAY_BUFFER),u.instanceColor!==null&&t.update(u.instanceColor,a.ARRAY_BUFFER),r.set(u,c))),u.isSkinnedMesh){let d=u.skeleton;r.get(d)!==c&&(d.update(),r.set(d,c))}return h}function s(){r=new WeakMap}function l(u){let c=u.target;c.removeEventListener("dispose",l),n.releaseStatesOfObject(c),t.remove(c.instanceMatrix),c.instanceColor!==null&&t.remove(c.instanceColor)}return{update:o,dispose:s}}var cA={[cm]:"LINEAR_TONE_MAPPING",[dm]:"REINHARD_TONE_MAPPING",[fm]:"CINEON_TONE_MAPPING",[hm]:"ACES_FILMIC_TONE_MAPPING",[mm]:"AGX_TONE_MAPPING",[gm]:"NEUTRAL_TONE_MAPPING",[pm]:"CUSTOM_TONE_MAPPING"};function dA(a,e,t,n,i,r){let o=new $a(e,t,{type:a,depthBuffer:i,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),s=null,l=null,u=null,c=new jt;c.setAttribute("position",new na([-1,3,0,-1,-1,0,3,-1,0],3)),c.setAttribute("uv",new na([0,2,0,0,2,0],2));let f=new Yd({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),h=new Fa(c,f),d=new Es(-1,1,1,-1,0,1),g=null,v=null,m=!1,x,b=null,I=[],L=!1,A=performance.now();this.setSize=function(w,y){o.setSize(w,y),s!==null&&s.setSize(w,y),l!==null&&l.setSize(w,y);for(let M=0;M<I.length;M++){let U=I[M];U.setSize&&U.setSize(w,y)}},this.setEffects=function(w){I=w,L=I.length>0&&I[0].isRenderPass===!0;let y=o.width,M=o.height;I.length>0&&s===null&&(s=new $a(y,M,{type:Nn,depthBuffer:!1,stencilBuffer:!1}),l=new $a(y,M,{type:Nn,depthBuffer:!1,stencilBuffer:!1}));let U=i===!0&&I.some(E=>E.needsDepthTexture===!0);U!==(o.depthTexture!==null)&&(U===!0&&u===null&&(u=new Xi(y,M),r===!0&&(u.format=hi,u.type=Fo)),o.dispose(),o.depthTexture=U?u:null,o.resolveDepthBuffer=U,o.storeMultisampledDepthBuffer=U);for(let E=0;E<I.length;E++){let F=I[E];F.setSize&&F.setSize(y,M),U&&F.needsDepthTexture===!0&&F.setDepthTexture&&F.setDepthTexture(u)}},this.begin=function(w,y){if(m||w.toneMapping===fi&&I.length===0)return!1;if(b=y,y!==null){let M=y.width,U=y.height;(o.width!==M||o.height!==U)&&this.setSize(M,U)}return L===!1&&w.setRenderTarget(o),x=w.toneMapping,w.toneMapping=fi,!0},this.hasRenderPass=function(){return L},this.end=function(w){w.toneMapping=x,m=!0;let y=performance.now(),M=(y-A)/1e3;A=y;let U=o,E=s;for(let F=0;F<I.length;F++){let H=I[F];H.enabled!==!1&&(H.render(w,E,U,M),H.needsSwap!==!1&&(U=E,E=E===s?l:s))}if(g!==w.outputColorSpace||v!==w.toneMapping){g=w.outputColorSpace,v=w.toneMapping,f.defines={},tt.getTransfer(g)===dt&&(f.defines.SRGB_TRANSFER="");let F=cA[v];F&&(f.defines[F]=""),f.needsUpdate=!0}f.uniforms.tDiffuse.value=U.texture,w.setRenderTarget(b),w.render(h,d),b=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),s!==null&&s.dispose(),l!==null&&l.dispose(),u!==null&&u.dispose(),c.dispose(),f.dispose()}}var B_=new ka,O_=new Xi(1,1),N_=new Tu(1),z_=new Su,H_=new zd,V_=new Au,g_=[],x_=[],y_=new Float32Array(16),v_=new Float32Array(9),__=new Float32Array(4);function Bs(a,e,t){let n=a[0];if(n<=0||n>0)return a;let i=e*t,r=g_[i];if(r===void 0&&(r=new Float32Array(i),g_[i]=r),e!==0){n.toArray(r,0);for(let o=1,s=0;o!==e;++o)s+=t,a[o].toArray(r,s)}return r}function Kt(a,e){if(a.length!==e.length)return!1;for(let t=0,n=a.length;t<n;t++)if(a[t]!==e[t])return!1;return!0}function Yt(a,e){for(let t=0,n=e.length;t<n;t++)a[t]=e[t]}function eh(a,e){let t=x_[e];t===void 0&&(t=new Int32Array(e),x_[e]=t);for(let n=0;n!==e;++n)t[n]=a.allocateTextureUnit();return t}function fA(a,e){let t=this.cache;t[0]!==e&&(a.uniform1f(this.addr,e),t[0]=e)}function hA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Kt(t,e))return;a.uniform2fv(this.addr,e),Yt(t,e)}}function pA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(a.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(Kt(t,e))return;a.uniform3fv(this.addr,e),Yt(t,e)}}function mA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Kt(t,e))return;a.uniform4fv(this.addr,e),Yt(t,e)}}function gA(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(Kt(t,e))return;a.uniformMatrix2fv(this.addr,!1,e),Yt(t,e)}else{if(Kt(t,n))return;__.set(n),a.uniformMatrix2fv(this.addr,!1,__),Yt(t,n)}}function xA(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(Kt(t,e))return;a.uniformMatrix3fv(this.addr,!1,e),Yt(t,e)}else{if(Kt(t,n))return;v_.set(n),a.uniformMatrix3fv(this.addr,!1,v_),Yt(t,n)}}function yA(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(Kt(t,e))return;a.uniformMatrix4fv(this.addr,!1,e),Yt(t,e)}else{if(Kt(t,n))return;y_.set(n),a.uniformMatrix4fv(this.addr,!1,y_),Yt(t,n)}}function vA(a,e){let t=this.cache;e=Number(e),t[0]!==e&&(a.uniform1i(this.addr,e),t[0]=e)}function _A(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Kt(t,e))return;a.uniform2iv(this.addr,e),Yt(t,e)}}function SA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Kt(t,e))return;a.uniform3iv(this.addr,e),Yt(t,e)}}function bA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Kt(t,e))return;a.uniform4iv(this.addr,e),Yt(t,e)}}function MA(a,e){let t=this.cache;t[0]!==e&&(a.uniform1ui(this.addr,e),t[0]=e)}function LA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Kt(t,e))return;a.uniform2uiv(this.addr,e),Yt(t,e)}}function wA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Kt(t,e))return;a.uniform3uiv(this.addr,e),Yt(t,e)}}function CA(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Kt(t,e))return;a.uniform4uiv(this.addr,e),Yt(t,e)}}function th(a){return a.version===0&&(a.compareFunction=Tm,a.needsUpdate=!0),a}function IA(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i);let r;this.type===a.SAMPLER_2D_SHADOW?r=th(O_):r=B_,t.setTexture2D(e||r,i)}function AA(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i),t.setTexture3D(e||H_,i)}function TA(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i);let r;this.type===a.SAMPLER_CUBE_SHADOW?r=th(N_):r=V_,t.setTextureCube(e||r,i)}function EA(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i),t.setTexture2DArray(e||z_,i)}function PA(a){switch(a){case 5126:return fA;case 35664:return hA;case 35665:return pA;case 35666:return mA;case 35674:return gA;case 35675:return xA;case 35676:return yA;case 5124:case 35670:return vA;case 35667:case 35671:return _A;case 35668:case 35672:return SA;case 35669:case 35673:return bA;case 5125:return MA;case 36294:return LA;case 36295:return wA;case 36296:return CA;case 35678:case 36198:case 36298:case 36306:case 35682:return IA;case 35679:case 36299:case 36307:return AA;case 35680:case 36300:case 36308:case 36293:return TA;case 36289:case 36303:case 36311:case 36292:return EA}}function RA(a,e){a.uniform1fv(this.addr,e)}function DA(a,e){let t=Bs(e,this.size,2);a.uniform2fv(this.addr,t)}function kA(a,e){let t=Bs(e,this.size,3);a.uniform3fv(this.addr,t)}function FA(a,e){let t=Bs(e,this.size,4);a.uniform4fv(this.addr,t)}function UA(a,e){let t=Bs(e,this.size,4);a.uniformMatrix2fv(this.addr,!1,t)}function BA(a,e){let t=Bs(e,this.size,9);a.uniformMatrix3fv(this.addr,!1,t)}function OA(a,e){let t=Bs(e,this.size,16);a.uniformMatrix4fv(this.addr,!1,t)}function NA(a,e){a.uniform1iv(this.addr,e)}function zA(a,e){a.uniform2iv(this.addr,e)}function HA(a,e){a.uniform3iv(this.addr,e)}function VA(a,e){a.uniform4iv(this.addr,e)}function GA(a,e){a.uniform1uiv(this.addr,e)}function WA(a,e){a.uniform2uiv(this.addr,e)}function qA(a,e){a.uniform3uiv(this.addr,e)}function XA(a,e){a.uniform4uiv(this.addr,e)}function $A(a,e,t){let n=this.cache,i=e.length,r=eh(t,i);Kt(n,r)||(a.uniform1iv(this.addr,r),Yt(n,r));let o;this.type===a.SAMPLER_2D_SHADOW?o=th(O_):o=B_;for(let s=0;s!==i;++s)t.setTexture2D(e[s]||o,r[s])}function KA(a,e,t){let n=this.cache,i=e.length,r=eh(t,i);Kt(n,r)||(a.uniform1iv(this.addr,r),Yt(n,r));for(let o=0;o!==i;++o)t.setTexture3D(e[o]||H_,r[o])}function YA(a,e,t){let n=this.cache,i=e.length,r=eh(t,i);Kt(n,r)||(a.uniform1iv(this.addr,r),Yt(n,r));let o;this.type===a.SAMPLER_CUBE_SHADOW?o=th(N_):o=V_;for(let s=0;s!==i;++s)t.setTextureCube(e[s]||o,r[s])}function ZA(a,e,t){let n=this.cache,i=e.length,r=eh(t,i);Kt(n,r)||(a.uniform1iv(this.addr,r),Yt(n,r));for(let o=0;o!==i;++o)t.setTexture2DArray(e[o]||z_,r[o])}function JA(a){switch(a){case 5126:return RA;case 35664:return DA;case 35665:return kA;case 35666:return FA;case 35674:return UA;case 35675:return BA;case 35676:return OA;case 5124:case 35670:return NA;case 35667:case 35671:return zA;case 35668:case 35672:return HA;case 35669:case 35673:return VA;case 5125:return GA;case 36294:return WA;case 36295:return qA;case 36296:return XA;case 35678:case 36198:case 36298:case 36306:case 35682:return $A;case 35679:case 36299:case 36307:return KA;case 35680:case 36300:case 36308:case 36293:return YA;case 36289:case 36303:case 36311:case 36292:return ZA}}var Gm=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=PA(t.type)}},Wm=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=JA(t.type)}},qm=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let i=this.seq;for(let r=0,o=i.length;r!==o;++r){let s=i[r];s.setValue(e,t[s.id],n)}}},zm=/(\w+)(\])?(\[|\.)?/g;function S_(a,e){a.seq.push(e),a.map[e.id]=e}function jA(a,e,t){let n=a.name,i=n.length;for(zm.lastIndex=0;;){let r=zm.exec(n),o=zm.lastIndex,s=r[1],l=r[2]==="]",u=r[3];if(l&&(s=s|0),u===void 0||u==="["&&o+2===i){S_(t,u===void 0?new Gm(s,a,e):new Wm(s,a,e));break}else{let f=t.map[s];f===void 0&&(f=new qm(s),S_(t,f)),t=f}}}var Fs=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let s=e.getActiveUniform(t,o),l=e.getUniformLocation(t,s.name);jA(s,l,this)}let i=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?i.push(o):r.push(o);i.length>0&&(this.seq=i.concat(r))}setValue(e,t,n,i){let r=this.map[t];r!==void 0&&r.setValue(e,n,i)}setOptional(e,t,n){let i=t[n];i!==void 0&&this.setValue(e,n,i)}static upload(e,t,n,i){for(let r=0,o=t.length;r!==o;++r){let s=t[r],l=n[s.id];l.needsUpdate!==!1&&s.setValue(e,l.value,i)}}static seqWithValue(e,t){let n=[];for(let i=0,r=e.length;i!==r;++i){let o=e[i];o.id in t&&n.push(o)}return n}};function b_(a,e,t){let n=a.createShader(e);return a.shaderSource(n,t),a.compileShader(n),n}var QA=37297,e1=0;function t1(a,e){let t=a.split(`
`),n=[],i=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=i;o<r;o++){let s=o+1;n.push(`${s===e?">":" "} ${s}: ${t[o]}`)}return n.join(`
`)}var M_=new Be;function a1(a){tt._getMatrix(M_,tt.workingColorSpace,a);let e=`mat3( ${M_.elements.map(t=>t.toFixed(4))} )`;switch(tt.getTransfer(a)){case xu:return[e,"LinearTransferOETF"];case dt:return[e,"sRGBTransferOETF"];default:return Ee("WebGLProgram: Unsupported color space: ",a),[e,"LinearTransferOETF"]}}function L_(a,e,t){let n=a.getShaderParameter(e,a.COMPILE_STATUS),r=(a.getShaderInfoLog(e)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let s=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+t1(a.getShaderSource(e),s)}else return r}function n1(a,e){let t=a1(e);return[`vec4 ${a}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var i1={[cm]:"Linear",[dm]:"Reinhard",[fm]:"Cineon",[hm]:"ACESFilmic",[mm]:"AgX",[gm]:"Neutral",[pm]:"Custom"};function r1(a,e){let t=i1[e];return t===void 0?(Ee("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+a+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+a+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var Yf=new P;function o1(){tt.getLuminanceCoefficients(Yf);let a=Yf.x.toFixed(4),e=Yf.y.toFixed(4),t=Yf.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${a}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function s1(a){return[a.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",a.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Xu).join(`
`)}function l1(a){let e=[];for(let t in a){let n=a[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function u1(a,e){let t={},n=a.getProgramParameter(e,a.ACTIVE_ATTRIBUTES);for(let i=0;i<n;i++){let r=a.getActiveAttrib(e,i),o=r.name,s=1;r.type===a.FLOAT_MAT2&&(s=2),r.type===a.FLOAT_MAT3&&(s=3),r.type===a.FLOAT_MAT4&&(s=4),t[o]={type:r.type,location:a.getAttribLocation(e,o),locationSize:s}}return t}function Xu(a){return a!==""}function w_(a,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return a.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function C_(a,e){return a.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var c1=/^[ \t]*#include +<([\w\d./]+)>/gm;function Xm(a){return a.replace(c1,d1)}function d1(a,e){let t=Ge[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return Xm(t)}var f1=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function I_(a){return a.replace(f1,h1)}function h1(a,e,t,n){let i="";for(let r=parseInt(e);r<parseInt(t);r++)i+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return i}function A_(a){let e=`precision ${a.precision} float;
	precision ${a.precision} int;
	precision ${a.precision} sampler2D;
	precision ${a.precision} samplerCube;
	precision ${a.precision} sampler3D;
	precision ${a.precision} sampler2DArray;
	precision ${a.precision} sampler2DShadow;
	precision ${a.precision} samplerCubeShadow;
	precision ${a.precision} sampler2DArrayShadow;
	precision ${a.precision} isampler2D;
	precision ${a.precision} isampler3D;
	precision ${a.precision} isamplerCube;
	precision ${a.precision} isampler2DArray;
	precision ${a.precision} usampler2D;
	precision ${a.precision} usampler3D;
	precision ${a.precision} usamplerCube;
	precision ${a.precision} usampler2DArray;
	`;return a.precision==="highp"?e+=`
#define HIGH_PRECISION`:a.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:a.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var p1={[Fu]:"SHADOWMAP_TYPE_PCF",[Rs]:"SHADOWMAP_TYPE_VSM"};function m1(a){return p1[a.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var g1={[Br]:"ENVMAP_MODE_REFRACTION"};function x1(a){return a.envMap===!1?"ENVMAP_MODE_REFLECTION":g1[a.envMapMode]||"ENVMAP_MODE_REFLECTION"}var y1={[um]:"ENVMAP_BLENDING_MULTIPLY",[$v]:"ENVMAP_BLENDING_MIX",[Kv]:"ENVMAP_BLENDING_ADD"};function v1(a){return a.envMap===!1?"ENVMAP_BLENDING_NONE":y1[a.combine]||"ENVMAP_BLENDING_NONE"}function _1(a,e,t,n){let i=a.getContext(),r=t.defines,o=t.vertexShader,s=t.fragmentShader,l=m1(t),u=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",c=x1(t),f=v1(t),h=s1(t),d=l1(r),g=i.createProgram(),v,m,x=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d].filter(Xu).join(`
`),v.length>0&&(v+=`
`),m=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d].filter(Xu).join(`
`),m.length>0&&(m+=`
`)):(v=[A_(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Xu).join(`
`),m=[A_(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.envMap?"#define "+c:"",t.envMap?"#define "+f:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==fi?"#define TONE_MAPPING":"",t.toneMapping!==fi?Ge.tonemapping_pars_fragment:"",t.toneMapping!==fi?r1("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",Ge.colorspace_pars_fragment,n1("linearToOutputTexel",t.outputColorSpace),o1(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Xu).join(`
`)),o=Xm(o),o=w_(o,t),o=C_(o,t),s=Xm(s),s=w_(s,t),s=C_(s,t),o=I_(o),s=I_(s),t.isRawShaderMaterial!==!0&&(x=`#version 300 es
`,v=[h,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,m=["#define varying in",t.glslVersion===Rm?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Rm?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let b=x+v+o,I=x+m+s,L=b_(i,i.VERTEX_SHADER,b),A=b_(i,i.FRAGMENT_SHADER,I);i.attachShader(g,L),i.attachShader(g,A),t.index0AttributeName!==void 0?i.bindAttribLocation(g,0,t.index0AttributeName):t.hasPositionAttribute===!0&&i.bindAttribLocation(g,0,"position"),i.linkProgram(g);function w(E){if(a.debug.checkShaderErrors){let F=i.getProgramInfoLog(g)||"",H=i.getShaderInfoLog(L)||"",D=i.getShaderInfoLog(A)||"",V=F.trim(),q=H.trim(),j=D.trim(),W=!0,Q=!0;if(i.getProgramParameter(g,i.LINK_STATUS)===!1)if(W=!1,typeof a.debug.onShaderError=="function")a.debug.onShaderError(i,g,L,A);else{let X=L_(i,L,"vertex"),ee=L_(i,A,"fragment");ke("WebGLProgram: Shader Error "+i.getError()+" - VALIDATE_STATUS "+i.getProgramParameter(g,i.VALIDATE_STATUS)+`

Material Name: `+E.name+`
Material Type: `+E.type+`

Program Info Log: `+V+`
`+X+`
`+ee)}else V!==""?Ee("WebGLProgram: Program Info Log:",V):(q===""||j==="")&&(Q=!1);Q&&(E.diagnostics={runnable:W,programLog:V,vertexShader:{log:q,prefix:v},fragmentShader:{log:j,prefix:m}})}i.deleteShader(L),i.deleteShader(A),y=new Fs(i,g),M=u1(i,g)}let y;this.getUniforms=function(){return y===void 0&&w(this),y};let M;this.getAttributes=function(){return M===void 0&&w(this),M};let U=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return U===!1&&(U=i.getProgramParameter(g,QA)),U},this.destroy=function(){n.releaseStatesOfProgram(this),i.deleteProgram(g),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=e1++,this.cacheKey=e,this.usedTimes=1,this.program=g,this.vertexShader=L,this.fragmentShader=A,this}var S1=0,$m=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let i=this._getShaderCacheForMaterial(e);return i.has(t)===!1&&(i.add(t),t.usedTimes++),i.has(n)===!1&&(i.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new Km(e),t.set(e,n)),n}},Km=class{constructor(e){this.id=S1++,this.code=e,this.usedTimes=0}};function b1(a){return a===Or||a===Vu||a===Gu}function M1(a,e,t,n,i,r){let o=new bu,s=new $m,l=new Set,u=[],c=new Map,f=n.logarithmicDepthBuffer,h={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function d(y){return l.add(y),y===0?"uv":`uv${y}`}function g(y,M,U,E,F,H){let D=E.fog,V=F.geometry,q=y.isMeshStandardMaterial||y.isMeshLambertMaterial||y.isMeshPhongMaterial?E.environment:null,j=y.isMeshStandardMaterial||y.isMeshLambertMaterial&&!y.envMap||y.isMeshPhongMaterial&&!y.envMap,W=e.get(y.envMap||q,j),Q=h[y.type],X=n.precision;y.precision!==null&&(X=n.getMaxPrecision(y.precision),X!==y.precision&&Ee("WebGLProgram.getParameters:",y.precision,"not supported, using",X,"instead."));let ee=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,ve=ee!==void 0?ee.length:0,Se=0;V.morphAttributes.position!==void 0&&(Se=1),V.morphAttributes.normal!==void 0&&(Se=2),V.morphAttributes.color!==void 0&&(Se=3);let $e,Z,ge,Me;if(Q){let pe=mi[Q];$e=pe.vertexShader,Z=pe.fragmentShader}else{$e=y.vertexShader,Z=y.fragmentShader;let pe=s.getVertexShaderStage(y),Ve=s.getFragmentShaderStage(y);s.update(y,pe,Ve),ge=pe.id,Me=Ve.id}let Te=a.getRenderTarget(),xe=a.state.buffers.depth.getReversed(),ze=F.isInstancedMesh===!0,Nt=F.isBatchedMesh===!0,Pe=!!y.map,ft=!!y.matcap,bt=!!W,Je=bt&&W.isPMREMTexture===!0,Qt=!!y.aoMap,kt=!!y.lightMap,Ja=!!y.bumpMap&&y.wireframe===!1,Mt=!!y.normalMap,yn=!!y.displacementMap,ea=!!y.emissiveMap,Ua=!!y.metalnessMap,ja=!!y.roughnessMap,Qa=y.anisotropy>0,k=y.clearcoat>0,en=y.diffuseRoughness>0,Lt=y.dispersion>0,wt=y.retroreflectivity>0,le=y.iridescence>0,Wt=y.sheen>0,Re=y.transmission>0,Oe=Qa&&!!y.anisotropyMap,C=k&&!!y.clearcoatMap,_=k&&!!y.clearcoatNormalMap,B=k&&!!y.clearcoatRoughnessMap,te=en&&!!y.diffuseRoughnessMap,J=le&&!!y.iridescenceMap,re=le&&!!y.iridescenceThicknessMap,ue=Wt&&!!y.sheenColorMap,K=Wt&&!!y.sheenRoughnessMap,Y=!!y.specularMap,oe=!!y.specularColorMap,be=!!y.specularIntensityMap,T=Re&&!!y.transmissionMap,$=Re&&!!y.thicknessMap,ae=!!y.gradientMap,ie=!!y.alphaMap,fe=y.alphaTest>0,he=!!y.alphaHash,De=!!y.extensions,ne=fi;y.toneMapped&&(Te===null||Te.isXRRenderTarget===!0)&&(ne=a.toneMapping);let He=Je?W.isCompressedCubeTexture?W.image[0].mipmaps:W.mipmaps:null,Ie={shaderID:Q,shaderType:y.type,shaderName:y.name,vertexShader:$e,fragmentShader:Z,defines:y.defines,customVertexShaderID:ge,customFragmentShaderID:Me,isRawShaderMaterial:y.isRawShaderMaterial===!0,glslVersion:y.glslVersion,precision:X,batching:Nt,batchingColor:Nt&&F._colorsTexture!==null,instancing:ze,instancingColor:ze&&F.instanceColor!==null,instancingMorph:ze&&F.morphTexture!==null,outputColorSpace:Te===null?a.outputColorSpace:Te.isXRRenderTarget===!0?Te.texture.colorSpace:tt.workingColorSpace,alphaToCoverage:!!y.alphaToCoverage,map:Pe,matcap:ft,envMap:bt,envMapMode:bt&&W.mapping,envMapPMREM:Je,envMapMaxLod:Je?He.length-1:null,envMapSize:Je?He[0].width:null,aoMap:Qt,lightMap:kt,bumpMap:Ja,normalMap:Mt,displacementMap:yn,emissiveMap:ea,normalMapObjectSpace:Mt&&y.normalMapType===Jv,normalMapTangentSpace:Mt&&y.normalMapType===Cm,packedNormalMap:Mt&&y.normalMapType===Cm&&b1(y.normalMap.format),metalnessMap:Ua,roughnessMap:ja,anisotropy:Qa,anisotropyMap:Oe,clearcoat:k,clearcoatMap:C,clearcoatNormalMap:_,clearcoatRoughnessMap:B,diffuseRoughness:en,diffuseRoughnessMap:te,dispersion:Lt,retroreflection:wt,iridescence:le,iridescenceMap:J,iridescenceThicknessMap:re,sheen:Wt,sheenColorMap:ue,sheenRoughnessMap:K,specularMap:Y,specularColorMap:oe,specularIntensityMap:be,transmission:Re,transmissionMap:T,thicknessMap:$,gradientMap:ae,opaque:y.transparent===!1&&y.blending===Ds&&y.alphaToCoverage===!1,alphaMap:ie,alphaTest:fe,alphaHash:he,combine:y.combine,mapUv:Pe&&d(y.map.channel),aoMapUv:Qt&&d(y.aoMap.channel),lightMapUv:kt&&d(y.lightMap.channel),bumpMapUv:Ja&&d(y.bumpMap.channel),normalMapUv:Mt&&d(y.normalMap.channel),displacementMapUv:yn&&d(y.displacementMap.channel),emissiveMapUv:ea&&d(y.emissiveMap.channel),metalnessMapUv:Ua&&d(y.metalnessMap.channel),roughnessMapUv:ja&&d(y.roughnessMap.channel),anisotropyMapUv:Oe&&d(y.anisotropyMap.channel),clearcoatMapUv:C&&d(y.clearcoatMap.channel),clearcoatNormalMapUv:_&&d(y.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:B&&d(y.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:te&&d(y.diffuseRoughnessMap.channel),iridescenceMapUv:J&&d(y.iridescenceMap.channel),iridescenceThicknessMapUv:re&&d(y.iridescenceThicknessMap.channel),sheenColorMapUv:ue&&d(y.sheenColorMap.channel),sheenRoughnessMapUv:K&&d(y.sheenRoughnessMap.channel),specularMapUv:Y&&d(y.specularMap.channel),specularColorMapUv:oe&&d(y.specularColorMap.channel),specularIntensityMapUv:be&&d(y.specularIntensityMap.channel),transmissionMapUv:T&&d(y.transmissionMap.channel),thicknessMapUv:$&&d(y.thicknessMap.channel),alphaMapUv:ie&&d(y.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(Mt||Qa),vertexNormals:!!V.attributes.normal,vertexColors:y.vertexColors,vertexAlphas:y.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:F.isPoints===!0&&!!V.attributes.uv&&(Pe||ie),fog:!!D,useFog:y.fog===!0,fogExp2:!!D&&D.isFogExp2,flatShading:y.wireframe===!1&&(y.flatShading===!0||V.attributes.normal===void 0&&Mt===!1&&(y.isMeshLambertMaterial||y.isMeshPhongMaterial||y.isMeshStandardMaterial||y.isMeshPhysicalMaterial)),sizeAttenuation:y.sizeAttenuation===!0,logarithmicDepthBuffer:f,reversedDepthBuffer:xe,skinning:F.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:ve,morphTextureStride:Se,numSunLights:M.sun.length,numDirLights:M.directional.length,numPointLights:M.point.length,numSpotLights:M.spot.length,numSpotLightMaps:M.spotLightMap.length,numRectAreaLights:M.rectArea.length,numHemiLights:M.hemi.length,numSunLightShadows:M.sunShadowMap.length,numDirLightShadows:M.directionalShadowMap.length,numPointLightShadows:M.pointShadowMap.length,numSpotLightShadows:M.spotShadowMap.length,numSpotLightShadowsWithMaps:M.numSpotLightShadowsWithMaps,numLightProbeGrids:H.filter(pe=>pe.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:y.dithering,shadowMapEnabled:a.shadowMap.enabled&&U.length>0,shadowMapType:a.shadowMap.type,toneMapping:ne,decodeVideoTexture:Pe&&y.map.isVideoTexture===!0&&tt.getTransfer(y.map.colorSpace)===dt,decodeVideoTextureEmissive:ea&&y.emissiveMap.isVideoTexture===!0&&tt.getTransfer(y.emissiveMap.colorSpace)===dt,premultipliedAlpha:y.premultipliedAlpha,doubleSided:y.side===di,flipSided:y.side===wa,useDepthPacking:y.depthPacking>=0,depthPacking:y.depthPacking||0,index0AttributeName:y.index0AttributeName,extensionClipCullDistance:De&&y.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(De&&y.extensions.multiDraw===!0||Nt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:y.customProgramCacheKey()};return Ie.vertexUv1s=l.has(1),Ie.vertexUv2s=l.has(2),Ie.vertexUv3s=l.has(3),l.clear(),Ie}function v(y){let M=[];if(y.shaderID?M.push(y.shaderID):(M.push(y.customVertexShaderID),M.push(y.customFragmentShaderID)),y.defines!==void 0)for(let U in y.defines)M.push(U),M.push(y.defines[U]);return y.isRawShaderMaterial===!1&&(m(M,y),x(M,y)),M.push(y.customProgramCacheKey),M.join()}function m(y,M){y.push(M.precision),y.push(M.outputColorSpace),y.push(M.envMapMode),y.push(M.envMapPMREM),y.push(M.envMapMaxLod),y.push(M.envMapSize),y.push(M.mapUv),y.push(M.alphaMapUv),y.push(M.lightMapUv),y.push(M.aoMapUv),y.push(M.bumpMapUv),y.push(M.normalMapUv),y.push(M.displacementMapUv),y.push(M.emissiveMapUv),y.push(M.metalnessMapUv),y.push(M.roughnessMapUv),y.push(M.anisotropyMapUv),y.push(M.clearcoatMapUv),y.push(M.clearcoatNormalMapUv),y.push(M.clearcoatRoughnessMapUv),y.push(M.diffuseRoughnessMapUv),y.push(M.iridescenceMapUv),y.push(M.iridescenceThicknessMapUv),y.push(M.sheenColorMapUv),y.push(M.sheenRoughnessMapUv),y.push(M.specularMapUv),y.push(M.specularColorMapUv),y.push(M.specularIntensityMapUv),y.push(M.transmissionMapUv),y.push(M.thicknessMapUv),y.push(M.combine),y.push(M.fogExp2),y.push(M.sizeAttenuation),y.push(M.morphTargetsCount),y.push(M.numSunLights),y.push(M.numDirLights),y.push(M.numPointLights),y.push(M.numSpotLights),y.push(M.numSpotLightMaps),y.push(M.numHemiLights),y.push(M.numRectAreaLights),y.push(M.numSunLightShadows),y.push(M.numDirLightShadows),y.push(M.numPointLightShadows),y.push(M.numSpotLightShadows),y.push(M.numSpotLightShadowsWithMaps),y.push(M.numLightProbeGrids),y.push(M.shadowMapType),y.push(M.toneMapping),y.push(M.numClippingPlanes),y.push(M.numClipIntersection),y.push(M.depthPacking)}function x(y,M){o.disableAll(),M.instancing&&o.enable(0),M.instancingColor&&o.enable(1),M.instancingMorph&&o.enable(2),M.matcap&&o.enable(3),M.envMap&&o.enable(4),M.normalMapObjectSpace&&o.enable(5),M.normalMapTangentSpace&&o.enable(6),M.clearcoat&&o.enable(7),M.iridescence&&o.enable(8),M.alphaTest&&o.enable(9),M.vertexColors&&o.enable(10),M.vertexAlphas&&o.enable(11),M.vertexUv1s&&o.enable(12),M.vertexUv2s&&o.enable(13),M.vertexUv3s&&o.enable(14),M.vertexTangents&&o.enable(15),M.anisotropy&&o.enable(16),M.alphaHash&&o.enable(17),M.batching&&o.enable(18),M.dispersion&&o.enable(19),M.retroreflection&&o.enable(24),M.diffuseRoughness&&o.enable(25),M.batchingColor&&o.enable(20),M.gradientMap&&o.enable(21),M.packedNormalMap&&o.enable(22),M.vertexNormals&&o.enable(23),y.push(o.mask),o.disableAll(),M.fog&&o.enable(0),M.useFog&&o.enable(1),M.flatShading&&o.enable(2),M.logarithmicDepthBuffer&&o.enable(3),M.reversedDepthBuffer&&o.enable(4),M.skinning&&o.enable(5),M.morphTargets&&o.enable(6),M.morphNormals&&o.enable(7),M.morphColors&&o.enable(8),M.premultipliedAlpha&&o.enable(9),M.shadowMapEnabled&&o.enable(10),M.doubleSided&&o.enable(11),M.flipSided&&o.enable(12),M.useDepthPacking&&o.enable(13),M.dithering&&o.enable(14),M.transmission&&o.enable(15),M.sheen&&o.enable(16),M.opaque&&o.enable(17),M.pointsUvs&&o.enable(18),M.decodeVideoTexture&&o.enable(19),M.decodeVideoTextureEmissive&&o.enable(20),M.alphaToCoverage&&o.enable(21),M.numLightProbeGrids>0&&o.enable(22),M.hasPositionAttribute&&o.enable(23),y.push(o.mask)}function b(y){let M=h[y.type],U;if(M){let E=mi[M];U=u_.clone(E.uniforms)}else U=y.uniforms;return U}function I(y,M){let U=c.get(M);return U!==void 0?++U.usedTimes:(U=new _1(a,M,y,i),u.push(U),c.set(M,U)),U}function L(y){if(--y.usedTimes===0){let M=u.indexOf(y);u[M]=u[u.length-1],u.pop(),c.delete(y.cacheKey),y.destroy()}}function A(y){s.remove(y)}function w(){s.dispose()}return{getParameters:g,getProgramCacheKey:v,getUniforms:b,acquireProgram:I,releaseProgram:L,releaseShaderCache:A,programs:u,dispose:w}}function L1(){let a=new WeakMap;function e(o){return a.has(o)}function t(o){let s=a.get(o);return s===void 0&&(s={},a.set(o,s)),s}function n(o){a.delete(o)}function i(o,s,l){a.get(o)[s]=l}function r(){a=new WeakMap}return{has:e,get:t,remove:n,update:i,dispose:r}}function w1(a,e){return a.groupOrder!==e.groupOrder?a.groupOrder-e.groupOrder:a.renderOrder!==e.renderOrder?a.renderOrder-e.renderOrder:a.material.id!==e.material.id?a.material.id-e.material.id:a.materialVariant!==e.materialVariant?a.materialVariant-e.materialVariant:a.z!==e.z?a.z-e.z:a.id-e.id}function T_(a,e){return a.groupOrder!==e.groupOrder?a.groupOrder-e.groupOrder:a.renderOrder!==e.renderOrder?a.renderOrder-e.renderOrder:a.z!==e.z?e.z-a.z:a.id-e.id}function E_(){let a=[],e=0,t=[],n=[],i=[];function r(){e=0,t.length=0,n.length=0,i.length=0}function o(h){let d=0;return h.isInstancedMesh&&(d+=2),h.isSkinnedMesh&&(d+=1),d}function s(h,d,g,v,m,x){let b=a[e];return b===void 0?(b={id:h.id,object:h,geometry:d,material:g,materialVariant:o(h),groupOrder:v,renderOrder:h.renderOrder,z:m,group:x},a[e]=b):(b.id=h.id,b.object=h,b.geometry=d,b.material=g,b.materialVariant=o(h),b.groupOrder=v,b.renderOrder=h.renderOrder,b.z=m,b.group=x),e++,b}function l(h,d,g,v,m,x,b){b.reversedDepth===!0&&(m=-m);let I=s(h,d,g,v,m,x);g.transmission>0?n.push(I):g.transparent===!0?i.push(I):t.push(I)}function u(h,d,g,v,m,x){let b=s(h,d,g,v,m,x);g.transmission>0?n.unshift(b):g.transparent===!0?i.unshift(b):t.unshift(b)}function c(h,d){t.length>1&&t.sort(h||w1),n.length>1&&n.sort(d||T_),i.length>1&&i.sort(d||T_)}function f(){for(let h=e,d=a.length;h<d;h++){let g=a[h];if(g.id===null)break;g.id=null,g.object=null,g.geometry=null,g.material=null,g.group=null}}return{opaque:t,transmissive:n,transparent:i,init:r,push:l,unshift:u,finish:f,sort:c}}function C1(){let a=new WeakMap;function e(n,i){let r=a.get(n),o;return r===void 0?(o=new E_,a.set(n,[o])):i>=r.length?(o=new E_,r.push(o)):o=r[i],o}function t(){a=new WeakMap}return{get:e,dispose:t}}function I1(){let a={};return{get:function(e){if(a[e.id]!==void 0)return a[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new P,color:new it};break;case"SpotLight":t={position:new P,direction:new P,color:new it,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new P,color:new it,distance:0,decay:0};break;case"HemisphereLight":t={direction:new P,skyColor:new it,groundColor:new it};break;case"RectAreaLight":t={color:new it,position:new P,halfWidth:new P,halfHeight:new P};break}return a[e.id]=t,t}}}function A1(){let a={};return{get:function(e){if(a[e.id]!==void 0)return a[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ze};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ze};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ze,shadowCameraNear:1,shadowCameraFar:1e3};break}return a[e.id]=t,t}}}var T1=0;function E1(a,e){return(e.castShadow?2:0)-(a.castShadow?2:0)+(e.map?1:0)-(a.map?1:0)}function P1(a){let e=new I1,t=A1(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},i=new P,r=new At,o=new At;function s(u){let c=0,f=0,h=0,d=0,g=0,v=0,m=0,x=0,b=0,I=0,L=0,A=0,w=0,y=0,M=0,U=0;u.sort(E1);for(let F=0,H=u.length;F<H;F++){let D=u[F],V=D.color,q=D.intensity,j=D.distance,W=null;if(D.shadow&&D.shadow.map&&(D.shadow.map.texture.format===Or?W=D.shadow.map.texture:W=D.shadow.map.depthTexture||D.shadow.map.texture),D.isAmbientLight)c+=V.r*q,f+=V.g*q,h+=V.b*q;else if(D.isSunLight){let Q=e.get(D);if(Q.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let X=D.shadow,ee=t.get(D);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize.copy(X.mapSize).multiply(X.getFrameExtents()),n.sunShadow[g]=ee,n.sunShadowMap[g]=W;let ve=X.getViewportCount();for(let Se=0;Se<ve;Se++)n.sunShadowMatrix[v+Se]=X.getMatrix(Se),n.sunShadowCascade[v+Se]=X._cascadeData[Se];v+=ve,g++}n.sun[d]=Q,d++}else if(D.isDirectionalLight){let Q=e.get(D);if(Q.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let X=D.shadow,ee=t.get(D);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,n.directionalShadow[m]=ee,n.directionalShadowMap[m]=W,n.directionalShadowMatrix[m]=D.shadow.matrix,A++}n.directional[m]=Q,m++}else if(D.isSpotLight){let Q=e.get(D);Q.position.setFromMatrixPosition(D.matrixWorld),Q.color.copy(V).multiplyScalar(q),Q.distance=j,Q.coneCos=Math.cos(D.angle),Q.penumbraCos=Math.cos(D.angle*(1-D.penumbra)),Q.decay=D.decay,n.spot[b]=Q;let X=D.shadow;if(D.map&&(n.spotLightMap[M]=D.map,M++,X.updateMatrices(D),D.castShadow&&U++),n.spotLightMatrix[b]=X.matrix,D.castShadow){let ee=t.get(D);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,n.spotShadow[b]=ee,n.spotShadowMap[b]=W,y++}b++}else if(D.isRectAreaLight){let Q=e.get(D);Q.color.copy(V).multiplyScalar(q),Q.halfWidth.set(D.width*.5,0,0),Q.halfHeight.set(0,D.height*.5,0),n.rectArea[I]=Q,I++}else if(D.isPointLight){let Q=e.get(D);if(Q.color.copy(D.color).multiplyScalar(D.intensity),Q.distance=D.distance,Q.decay=D.decay,D.castShadow){let X=D.shadow,ee=t.get(D);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,ee.shadowCameraNear=X.camera.near,ee.shadowCameraFar=X.camera.far,n.pointShadow[x]=ee,n.pointShadowMap[x]=W,n.pointShadowMatrix[x]=D.shadow.matrix,w++}n.point[x]=Q,x++}else if(D.isHemisphereLight){let Q=e.get(D);Q.skyColor.copy(D.color).multiplyScalar(q),Q.groundColor.copy(D.groundColor).multiplyScalar(q),n.hemi[L]=Q,L++}}I>0&&(a.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=me.LTC_FLOAT_1,n.rectAreaLTC2=me.LTC_FLOAT_2):(n.rectAreaLTC1=me.LTC_HALF_1,n.rectAreaLTC2=me.LTC_HALF_2)),n.ambient[0]=c,n.ambient[1]=f,n.ambient[2]=h;let E=n.hash;(E.sunLength!==d||E.directionalLength!==m||E.pointLength!==x||E.spotLength!==b||E.rectAreaLength!==I||E.hemiLength!==L||E.numSunShadows!==g||E.numDirectionalShadows!==A||E.numPointShadows!==w||E.numSpotShadows!==y||E.numSpotMaps!==M)&&(n.sun.length=d,n.directional.length=m,n.spot.length=b,n.rectArea.length=I,n.point.length=x,n.hemi.length=L,n.sunShadow.length=g,n.sunShadowMap.length=g,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.length=A,n.directionalShadowMap.length=A,n.directionalShadowMatrix.length=A,n.pointShadow.length=w,n.pointShadowMap.length=w,n.pointShadowMatrix.length=w,n.spotShadow.length=y,n.spotShadowMap.length=y,n.spotLightMatrix.length=y+M-U,n.spotLightMap.length=M,n.numSpotLightShadowsWithMaps=U,E.sunLength=d,E.directionalLength=m,E.pointLength=x,E.spotLength=b,E.rectAreaLength=I,E.hemiLength=L,E.numSunShadows=g,E.numDirectionalShadows=A,E.numPointShadows=w,E.numSpotShadows=y,E.numSpotMaps=M,n.version=T1++)}function l(u,c){let f=0,h=0,d=0,g=0,v=0,m=0,x=c.matrixWorldInverse;for(let b=0,I=u.length;b<I;b++){let L=u[b];if(L.isSunLight){let A=n.sun[f];A.direction.setFromMatrixPosition(L.matrixWorld),A.direction.transformDirection(x),f++}else if(L.isDirectionalLight){let A=n.directional[h];A.direction.setFromMatrixPosition(L.matrixWorld),i.setFromMatrixPosition(L.target.matrixWorld),A.direction.sub(i),A.direction.transformDirection(x),h++}else if(L.isSpotLight){let A=n.spot[g];A.position.setFromMatrixPosition(L.matrixWorld),A.position.applyMatrix4(x),A.direction.setFromMatrixPosition(L.matrixWorld),i.setFromMatrixPosition(L.target.matrixWorld),A.direction.sub(i),A.direction.transformDirection(x),g++}else if(L.isRectAreaLight){let A=n.rectArea[v];A.position.setFromMatrixPosition(L.matrixWorld),A.position.applyMatrix4(x),o.identity(),r.copy(L.matrixWorld),r.premultiply(x),o.extractRotation(r),A.halfWidth.set(L.width*.5,0,0),A.halfHeight.set(0,L.height*.5,0),A.halfWidth.applyMatrix4(o),A.halfHeight.applyMatrix4(o),v++}else if(L.isPointLight){let A=n.point[d];A.position.setFromMatrixPosition(L.matrixWorld),A.position.applyMatrix4(x),d++}else if(L.isHemisphereLight){let A=n.hemi[m];A.direction.setFromMatrixPosition(L.matrixWorld),A.direction.transformDirection(x),m++}}}return{setup:s,setupView:l,state:n}}function P_(a){let e=new P1(a),t=[],n=[],i=[];function r(f){c.camera=f,t.length=0,n.length=0,i.length=0}function o(f){f.isLightProbeGrid?i.push(f):t.push(f)}function s(f){n.push(f)}function l(){e.setup(t),i.sort((f,h)=>f.priority-h.priority||f.id-h.id)}function u(f){e.setupView(t,f)}let c={lightsArray:t,shadowsArray:n,lightProbeGridArray:i,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:c,setupLights:l,setupLightsView:u,pushLight:o,pushShadow:s}}function R1(a){let e=new WeakMap;function t(i,r=0){let o=e.get(i),s;return o===void 0?(s=new P_(a),e.set(i,[s])):r>=o.length?(s=new P_(a),o.push(s)):s=o[r],s}function n(){e=new WeakMap}return{get:t,dispose:n}}var D1=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,k1=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,F1=[new P(1,0,0),new P(-1,0,0),new P(0,1,0),new P(0,-1,0),new P(0,0,1),new P(0,0,-1)],U1=[new P(0,-1,0),new P(0,-1,0),new P(0,0,1),new P(0,0,-1),new P(0,-1,0),new P(0,-1,0)],R_=new At,qu=new P,Hm=new P;function B1(a,e,t){let n=new Eo,i=new Ze,r=new Ze,o=new St,s=new Zd,l=new Jd,u={},c=t.maxTextureSize,f={[Ur]:wa,[wa]:Ur,[di]:di},h=new da({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Ze},radius:{value:4}},vertexShader:D1,fragmentShader:k1}),d=h.clone();d.defines.HORIZONTAL_PASS=1;let g=new jt;g.setAttribute("position",new Un(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new Fa(g,h),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Fu;let x=this.type;this.render=function(w,y,M){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||w.length===0)return;this.type===Av&&(Ee("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Fu);let U=a.getRenderTarget(),E=a.getActiveCubeFace(),F=a.getActiveMipmapLevel(),H=a.state;H.setBlending(Ro),H.buffers.depth.getReversed()===!0?H.buffers.color.setClear(0,0,0,0):H.buffers.color.setClear(1,1,1,1),H.buffers.depth.setTest(!0),H.setScissorTest(!1);let D=x!==this.type;D&&y.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(q=>q.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,q=w.length;V<q;V++){let j=w[V],W=j.shadow;if(W===void 0){Ee("WebGLShadowMap:",j,"has no shadow.");continue}if(W.autoUpdate===!1&&W.needsUpdate===!1)continue;i.copy(W.mapSize);let Q=W.getFrameExtents();i.multiply(Q),r.copy(W.mapSize),(i.x>c||i.y>c)&&(i.x>c&&(r.x=Math.floor(c/Q.x),i.x=r.x*Q.x,W.mapSize.x=r.x),i.y>c&&(r.y=Math.floor(c/Q.y),i.y=r.y*Q.y,W.mapSize.y=r.y));let X=a.state.buffers.depth.getReversed();if(W.camera._reversedDepth=X,W.map===null||D===!0){if(W.map!==null&&(W.map.depthTexture!==null&&(W.map.depthTexture.dispose(),W.map.depthTexture=null),W.map.dispose()),this.type===Rs){if(j.isPointLight){Ee("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}W.map=new $a(i.x,i.y,{format:Or,type:Nn,minFilter:La,magFilter:La,generateMipmaps:!1}),W.map.texture.name=j.name+".shadowMap",W.map.depthTexture=new Xi(i.x,i.y,mn),W.map.depthTexture.name=j.name+".shadowMapDepth",W.map.depthTexture.format=ui,W.map.depthTexture.compareFunction=null,W.map.depthTexture.minFilter=Pt,W.map.depthTexture.magFilter=Pt}else j.isPointLight?(W.map=new $u(i.x),W.map.depthTexture=new Tu(i.x,On)):(W.map=new $a(i.x,i.y),W.map.depthTexture=new Xi(i.x,i.y,On)),W.map.depthTexture.name=j.name+".shadowMap",W.map.depthTexture.format=ui,this.type===Fu?(W.map.depthTexture.compareFunction=X?Am:Im,W.map.depthTexture.minFilter=La,W.map.depthTexture.magFilter=La):(W.map.depthTexture.compareFunction=null,W.map.depthTexture.minFilter=Pt,W.map.depthTexture.magFilter=Pt);W.camera.updateProjectionMatrix()}W.map.isWebGLCubeRenderTarget!==!0&&(W.map.width!==i.x||W.map.height!==i.y)&&W.map.setSize(i.x,i.y);let ee=W.map.isWebGLCubeRenderTarget?6:W.getViewportCount();j.isPointLight!==!0&&W.updateMatrices(j,M);let ve=(W.camera.layers.mask&4294967294)!==0?W.camera.layers:M.layers;for(let Se=0;Se<ee;Se++){let $e=W.getCamera(Se);if(j.isPointLight){let Z=W.camera,ge=W.matrix,Me=j.distance||Z.far;Me!==Z.far&&(Z.far=Me,Z.updateProjectionMatrix()),qu.setFromMatrixPosition(j.matrixWorld),Z.position.copy(qu),Hm.copy(Z.position),Hm.add(F1[Se]),Z.up.copy(U1[Se]),Z.lookAt(Hm),Z.updateMatrixWorld(),ge.makeTranslation(-qu.x,-qu.y,-qu.z),R_.multiplyMatrices(Z.projectionMatrix,Z.matrixWorldInverse),W._frustum.setFromProjectionMatrix(R_,Z.coordinateSystem,Z.reversedDepth)}if(W.map.isWebGLCubeRenderTarget)a.setRenderTarget(W.map,Se),a.clear();else{Se===0&&(a.setRenderTarget(W.map),a.clear());let Z=W.getViewport(Se);o.set(r.x*Z.x,r.y*Z.y,r.x*Z.z,r.y*Z.w),H.viewport(o)}n=W.getFrustum(Se),L(y,M,$e,j,ve,this.type)}W.isPointLightShadow!==!0&&this.type===Rs&&b(W,M),W.needsUpdate=!1}x=this.type,m.needsUpdate=!1,a.setRenderTarget(U,E,F)};function b(w,y){let M=e.update(v);h.defines.VSM_SAMPLES!==w.blurSamples&&(h.defines.VSM_SAMPLES=w.blurSamples,d.defines.VSM_SAMPLES=w.blurSamples,h.needsUpdate=!0,d.needsUpdate=!0),w.mapPass===null?w.mapPass=new $a(i.x,i.y,{format:Or,type:Nn}):(w.mapPass.width!==w.map.width||w.mapPass.height!==w.map.height)&&w.mapPass.setSize(w.map.width,w.map.height),h.uniforms.shadow_pass.value=w.map.depthTexture,h.uniforms.resolution.value.set(w.map.width,w.map.height),h.uniforms.radius.value=w.radius,a.setRenderTarget(w.mapPass),a.clear(),a.renderBufferDirect(y,null,M,h,v,null),d.uniforms.shadow_pass.value=w.mapPass.texture,d.uniforms.resolution.value.set(w.map.width,w.map.height),d.uniforms.radius.value=w.radius,a.setRenderTarget(w.map),a.clear(),a.renderBufferDirect(y,null,M,d,v,null)}function I(w,y,M,U){let E=null,F=M.isPointLight===!0?w.customDistanceMaterial:w.customDepthMaterial;if(F!==void 0)E=F;else if(E=M.isPointLight===!0?l:s,a.localClippingEnabled&&y.clipShadows===!0&&Array.isArray(y.clippingPlanes)&&y.clippingPlanes.length!==0||y.displacementMap&&y.displacementScale!==0||y.alphaMap&&y.alphaTest>0||y.map&&y.alphaTest>0||y.alphaToCoverage===!0){let H=E.uuid,D=y.uuid,V=u[H];V===void 0&&(V={},u[H]=V);let q=V[D];q===void 0&&(q=E.clone(),V[D]=q,y.addEventListener("dispose",A)),E=q}if(E.visible=y.visible,E.wireframe=y.wireframe,U===Rs?E.side=y.shadowSide!==null?y.shadowSide:y.side:E.side=y.shadowSide!==null?y.shadowSide:f[y.side],E.alphaMap=y.alphaMap,E.alphaTest=y.alphaToCoverage===!0?.5:y.alphaTest,E.map=y.map,E.clipShadows=y.clipShadows,E.clippingPlanes=y.clippingPlanes,E.clipIntersection=y.clipIntersection,E.displacementMap=y.displacementMap,E.displacementScale=y.displacementScale,E.displacementBias=y.displacementBias,E.wireframeLinewidth=y.wireframeLinewidth,E.linewidth=y.linewidth,M.isPointLight===!0&&E.isMeshDistanceMaterial===!0){let H=a.properties.get(E);H.light=M}return E}function L(w,y,M,U,E,F){if(w.visible===!1)return;if(w.layers.test(E)&&(w.isMesh||w.isLine||w.isPoints)&&(w.castShadow||w.receiveShadow&&F===Rs)&&(!w.frustumCulled||w.intersectsFrustum(n))){w.modelViewMatrix.multiplyMatrices(M.matrixWorldInverse,w.matrixWorld);let V=e.update(w),q=w.material;if(Array.isArray(q)){let j=V.groups;for(let W=0,Q=j.length;W<Q;W++){let X=j[W],ee=q[X.materialIndex];if(ee&&ee.visible){let ve=I(w,ee,U,F);w.onBeforeShadow(a,w,y,M,V,ve,X),a.renderBufferDirect(M,null,V,ve,w,X),w.onAfterShadow(a,w,y,M,V,ve,X)}}}else if(q.visible){let j=I(w,q,U,F);w.onBeforeShadow(a,w,y,M,V,j,null),a.renderBufferDirect(M,null,V,j,w,null),w.onAfterShadow(a,w,y,M,V,j,null)}}let D=w.children;for(let V=0,q=D.length;V<q;V++)L(D[V],y,M,U,E,F)}function A(w){w.target.removeEventListener("dispose",A);for(let M in u){let U=u[M],E=w.target.uuid;E in U&&(U[E].dispose(),delete U[E])}}}function O1(a,e){function t(){let T=!1,$=new St,ae=null,ie=new St(0,0,0,0);return{setMask:function(fe){ae!==fe&&!T&&(a.colorMask(fe,fe,fe,fe),ae=fe)},setLocked:function(fe){T=fe},setClear:function(fe,he,De,ne,He){He===!0&&(fe*=ne,he*=ne,De*=ne),$.set(fe,he,De,ne),ie.equals($)===!1&&(a.clearColor(fe,he,De,ne),ie.copy($))},reset:function(){T=!1,ae=null,ie.set(-1,0,0,0)}}}function n(){let T=!1,$=!1,ae=null,ie=null,fe=null;return{setReversed:function(he){if($!==he){let De=e.get("EXT_clip_control");he?De.clipControlEXT(De.LOWER_LEFT_EXT,De.ZERO_TO_ONE_EXT):De.clipControlEXT(De.LOWER_LEFT_EXT,De.NEGATIVE_ONE_TO_ONE_EXT),$=he;let ne=fe;fe=null,this.setClear(ne)}},getReversed:function(){return $},setTest:function(he){he?xe(a.DEPTH_TEST):ze(a.DEPTH_TEST)},setMask:function(he){ae!==he&&!T&&(a.depthMask(he),ae=he)},setFunc:function(he){if($&&(he=s_[he]),ie!==he){switch(he){case Ad:a.depthFunc(a.NEVER);break;case Td:a.depthFunc(a.ALWAYS);break;case Ed:a.depthFunc(a.LESS);break;case bs:a.depthFunc(a.LEQUAL);break;case Pd:a.depthFunc(a.EQUAL);break;case Rd:a.depthFunc(a.GEQUAL);break;case Dd:a.depthFunc(a.GREATER);break;case kd:a.depthFunc(a.NOTEQUAL);break;default:a.depthFunc(a.LEQUAL)}ie=he}},setLocked:function(he){T=he},setClear:function(he){fe!==he&&(fe=he,$&&(he=1-he),a.clearDepth(he))},reset:function(){T=!1,ae=null,ie=null,fe=null,$=!1}}}function i(){let T=!1,$=null,ae=null,ie=null,fe=null,he=null,De=null,ne=null,He=null;return{setTest:function(Ie){T||(Ie?xe(a.STENCIL_TEST):ze(a.STENCIL_TEST))},setMask:function(Ie){$!==Ie&&!T&&(a.stencilMask(Ie),$=Ie)},setFunc:function(Ie,pe,Ve){(ae!==Ie||ie!==pe||fe!==Ve)&&(a.stencilFunc(Ie,pe,Ve),ae=Ie,ie=pe,fe=Ve)},setOp:function(Ie,pe,Ve){(he!==Ie||De!==pe||ne!==Ve)&&(a.stencilOp(Ie,pe,Ve),he=Ie,De=pe,ne=Ve)},setLocked:function(Ie){T=Ie},setClear:function(Ie){He!==Ie&&(a.clearStencil(Ie),He=Ie)},reset:function(){T=!1,$=null,ae=null,ie=null,fe=null,he=null,De=null,ne=null,He=null}}}let r=new t,o=new n,s=new i,l={},u=new WeakMap,c={},f={},h={},d=new WeakMap,g=[],v=null,m=!1,x=null,b=null,I=null,L=null,A=null,w=null,y=null,M=new it(0,0,0),U=0,E=!1,F=null,H=null,D=null,V=null,q=null,j=a.getParameter(a.MAX_COMBINED_TEXTURE_IMAGE_UNITS),W=!1,Q=0,X=a.getParameter(a.VERSION);X.indexOf("WebGL")!==-1?(Q=parseFloat(/^WebGL (\d)/.exec(X)[1]),W=Q>=1):X.indexOf("OpenGL ES")!==-1&&(Q=parseFloat(/^OpenGL ES (\d)/.exec(X)[1]),W=Q>=2);let ee=null,ve={},Se=a.getParameter(a.SCISSOR_BOX),$e=a.getParameter(a.VIEWPORT),Z=new St().fromArray(Se),ge=new St().fromArray($e);function Me(T,$,ae,ie){let fe=new Uint8Array(4),he=a.createTexture();a.bindTexture(T,he),a.texParameteri(T,a.TEXTURE_MIN_FILTER,a.NEAREST),a.texParameteri(T,a.TEXTURE_MAG_FILTER,a.NEAREST);for(let De=0;De<ae;De++)T===a.TEXTURE_3D||T===a.TEXTURE_2D_ARRAY?a.texImage3D($,0,a.RGBA,1,1,ie,0,a.RGBA,a.UNSIGNED_BYTE,fe):a.texImage2D($+De,0,a.RGBA,1,1,0,a.RGBA,a.UNSIGNED_BYTE,fe);return he}let Te={};Te[a.TEXTURE_2D]=Me(a.TEXTURE_2D,a.TEXTURE_2D,1),Te[a.TEXTURE_CUBE_MAP]=Me(a.TEXTURE_CUBE_MAP,a.TEXTURE_CUBE_MAP_POSITIVE_X,6),Te[a.TEXTURE_2D_ARRAY]=Me(a.TEXTURE_2D_ARRAY,a.TEXTURE_2D_ARRAY,1,1),Te[a.TEXTURE_3D]=Me(a.TEXTURE_3D,a.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),s.setClear(0),xe(a.DEPTH_TEST),o.setFunc(bs),Mt(!1),yn(nm),xe(a.CULL_FACE),kt(Ro);function xe(T){c[T]!==!0&&(a.enable(T),c[T]=!0)}function ze(T){c[T]!==!1&&(a.disable(T),c[T]=!1)}function Nt(T,$){return T===a.FRAMEBUFFER?h[a.DRAW_FRAMEBUFFER]===$&&h[a.READ_FRAMEBUFFER]===$?!1:(a.bindFramebuffer(a.FRAMEBUFFER,$),h[a.DRAW_FRAMEBUFFER]=$,h[a.READ_FRAMEBUFFER]=$,!0):h[T]===$?!1:(a.bindFramebuffer(T,$),h[T]=$,!0)}function Pe(T){return T===a.FRAMEBUFFER&&(T=a.DRAW_FRAMEBUFFER),h[T]||null}function ft(T,$){let ae=g,ie=!1;if(T){ae=d.get($),ae===void 0&&(ae=[],d.set($,ae));let fe=T.textures;if(ae.length!==fe.length||ae[0]!==a.COLOR_ATTACHMENT0){for(let he=0,De=fe.length;he<De;he++)ae[he]=a.COLOR_ATTACHMENT0+he;ae.length=fe.length,ie=!0}}else ae[0]!==a.BACK&&(ae[0]=a.BACK,ie=!0);ie&&a.drawBuffers(ae)}function bt(T){return v!==T?(a.useProgram(T),v=T,!0):!1}let Je={[Do]:a.FUNC_ADD,[Ev]:a.FUNC_SUBTRACT,[Pv]:a.FUNC_REVERSE_SUBTRACT};Je[Rv]=a.MIN,Je[Dv]=a.MAX;let Qt={[kv]:a.ZERO,[Fv]:a.ONE,[Uv]:a.SRC_COLOR,[sm]:a.SRC_ALPHA,[Vv]:a.SRC_ALPHA_SATURATE,[zv]:a.DST_COLOR,[Ov]:a.DST_ALPHA,[Bv]:a.ONE_MINUS_SRC_COLOR,[lm]:a.ONE_MINUS_SRC_ALPHA,[Hv]:a.ONE_MINUS_DST_COLOR,[Nv]:a.ONE_MINUS_DST_ALPHA,[Gv]:a.CONSTANT_COLOR,[Wv]:a.ONE_MINUS_CONSTANT_COLOR,[qv]:a.CONSTANT_ALPHA,[Xv]:a.ONE_MINUS_CONSTANT_ALPHA};function kt(T,$,ae,ie,fe,he,De,ne,He,Ie){if(T===Ro){m===!0&&(ze(a.BLEND),m=!1);return}if(m===!1&&(xe(a.BLEND),m=!0),T!==Tv){if(T!==x||Ie!==E){if((b!==Do||A!==Do)&&(a.blendEquation(a.FUNC_ADD),b=Do,A=Do),Ie)switch(T){case Ds:a.blendFuncSeparate(a.ONE,a.ONE_MINUS_SRC_ALPHA,a.ONE,a.ONE_MINUS_SRC_ALPHA);break;case im:a.blendFunc(a.ONE,a.ONE);break;case rm:a.blendFuncSeparate(a.ZERO,a.ONE_MINUS_SRC_COLOR,a.ZERO,a.ONE);break;case om:a.blendFuncSeparate(a.DST_COLOR,a.ONE_MINUS_SRC_ALPHA,a.ZERO,a.ONE);break;default:ke("WebGLState: Invalid blending: ",T);break}else switch(T){case Ds:a.blendFuncSeparate(a.SRC_ALPHA,a.ONE_MINUS_SRC_ALPHA,a.ONE,a.ONE_MINUS_SRC_ALPHA);break;case im:a.blendFuncSeparate(a.SRC_ALPHA,a.ONE,a.ONE,a.ONE);break;case rm:ke("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case om:ke("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:ke("WebGLState: Invalid blending: ",T);break}I=null,L=null,w=null,y=null,M.set(0,0,0),U=0,x=T,E=Ie}return}fe=fe||$,he=he||ae,De=De||ie,($!==b||fe!==A)&&(a.blendEquationSeparate(Je[$],Je[fe]),b=$,A=fe),(ae!==I||ie!==L||he!==w||De!==y)&&(a.blendFuncSeparate(Qt[ae],Qt[ie],Qt[he],Qt[De]),I=ae,L=ie,w=he,y=De),(ne.equals(M)===!1||He!==U)&&(a.blendColor(ne.r,ne.g,ne.b,He),M.copy(ne),U=He),x=T,E=!1}function Ja(T,$){T.side===di?ze(a.CULL_FACE):xe(a.CULL_FACE);let ae=T.side===wa;$&&(ae=!ae),Mt(ae),T.blending===Ds&&T.transparent===!1?kt(Ro):kt(T.blending,T.blendEquation,T.blendSrc,T.blendDst,T.blendEquationAlpha,T.blendSrcAlpha,T.blendDstAlpha,T.blendColor,T.blendAlpha,T.premultipliedAlpha),o.setFunc(T.depthFunc),o.setTest(T.depthTest),o.setMask(T.depthWrite),r.setMask(T.colorWrite);let ie=T.stencilWrite;s.setTest(ie),ie&&(s.setMask(T.stencilWriteMask),s.setFunc(T.stencilFunc,T.stencilRef,T.stencilFuncMask),s.setOp(T.stencilFail,T.stencilZFail,T.stencilZPass)),Ua(T.polygonOffset,T.polygonOffsetFactor,T.polygonOffsetUnits),T.alphaToCoverage===!0?xe(a.SAMPLE_ALPHA_TO_COVERAGE):ze(a.SAMPLE_ALPHA_TO_COVERAGE)}function Mt(T){F!==T&&(T?a.frontFace(a.CW):a.frontFace(a.CCW),F=T)}function yn(T){T!==Cv?(xe(a.CULL_FACE),T!==H&&(T===nm?a.cullFace(a.BACK):T===Iv?a.cullFace(a.FRONT):a.cullFace(a.FRONT_AND_BACK))):ze(a.CULL_FACE),H=T}function ea(T){T!==D&&(W&&a.lineWidth(T),D=T)}function Ua(T,$,ae){T?(xe(a.POLYGON_OFFSET_FILL),(V!==$||q!==ae)&&(V=$,q=ae,o.getReversed()&&($=-$,ae=-ae),a.polygonOffset($,ae))):ze(a.POLYGON_OFFSET_FILL)}function ja(T){T?xe(a.SCISSOR_TEST):ze(a.SCISSOR_TEST)}function Qa(T){T===void 0&&(T=a.TEXTURE0+j-1),ee!==T&&(a.activeTexture(T),ee=T)}function k(T,$,ae){ae===void 0&&(ee===null?ae=a.TEXTURE0+j-1:ae=ee);let ie=ve[ae];ie===void 0&&(ie={type:void 0,texture:void 0},ve[ae]=ie),(ie.type!==T||ie.texture!==$)&&(ee!==ae&&(a.activeTexture(ae),ee=ae),a.bindTexture(T,$||Te[T]),ie.type=T,ie.texture=$)}function en(){let T=ve[ee];T!==void 0&&T.type!==void 0&&(a.bindTexture(T.type,null),T.type=void 0,T.texture=void 0)}function Lt(){try{a.compressedTexImage2D(...arguments)}catch(T){ke("WebGLState:",T)}}function wt(){try{a.compressedTexImage3D(...arguments)}catch(T){ke("WebGLState:",T)}}function le(){try{a.texSubImage2D(...arguments)}catch(T){ke("WebGLState:",T)}}function Wt(){try{a.texSubImage3D(...arguments)}catch(T){ke("WebGLState:",T)}}function Re(){try{a.compressedTexSubImage2D(...arguments)}catch(T){ke("WebGLState:",T)}}function Oe(){try{a.compressedTexSubImage3D(...arguments)}catch(T){ke("WebGLState:",T)}}function C(){try{a.texStorage2D(...arguments)}catch(T){ke("WebGLState:",T)}}function _(){try{a.texStorage3D(...arguments)}catch(T){ke("WebGLState:",T)}}function B(){try{a.texImage2D(...arguments)}catch(T){ke("WebGLState:",T)}}function te(){try{a.texImage3D(...arguments)}catch(T){ke("WebGLState:",T)}}function J(T){return f[T]!==void 0?f[T]:a.getParameter(T)}function re(T,$){f[T]!==$&&(a.pixelStorei(T,$),f[T]=$)}function ue(T){Z.equals(T)===!1&&(a.scissor(T.x,T.y,T.z,T.w),Z.copy(T))}function K(T){ge.equals(T)===!1&&(a.viewport(T.x,T.y,T.z,T.w),ge.copy(T))}function Y(T,$){let ae=u.get($);ae===void 0&&(ae=new WeakMap,u.set($,ae));let ie=ae.get(T);ie===void 0&&(ie=a.getUniformBlockIndex($,T.name),a.uniformBlockBinding($,ie,ie),ae.set(T,ie))}function oe(T,$,ae){let fe=u.get($).get(T);l[fe]!==ae&&(a.bindBufferBase(a.UNIFORM_BUFFER,fe,ae),l[fe]=ae)}function be(){a.disable(a.BLEND),a.disable(a.CULL_FACE),a.disable(a.DEPTH_TEST),a.disable(a.POLYGON_OFFSET_FILL),a.disable(a.SCISSOR_TEST),a.disable(a.STENCIL_TEST),a.disable(a.SAMPLE_ALPHA_TO_COVERAGE),a.blendEquation(a.FUNC_ADD),a.blendFunc(a.ONE,a.ZERO),a.blendFuncSeparate(a.ONE,a.ZERO,a.ONE,a.ZERO),a.blendColor(0,0,0,0),a.colorMask(!0,!0,!0,!0),a.clearColor(0,0,0,0),a.depthMask(!0),a.depthFunc(a.LESS),o.setReversed(!1),a.clearDepth(1),a.stencilMask(4294967295),a.stencilFunc(a.ALWAYS,0,4294967295),a.stencilOp(a.KEEP,a.KEEP,a.KEEP),a.clearStencil(0),a.cullFace(a.BACK),a.frontFace(a.CCW),a.polygonOffset(0,0),a.activeTexture(a.TEXTURE0),a.bindFramebuffer(a.FRAMEBUFFER,null),a.bindFramebuffer(a.DRAW_FRAMEBUFFER,null),a.bindFramebuffer(a.READ_FRAMEBUFFER,null),a.useProgram(null),a.lineWidth(1),a.scissor(0,0,a.canvas.width,a.canvas.height),a.viewport(0,0,a.canvas.width,a.canvas.height),a.pixelStorei(a.PACK_ALIGNMENT,4),a.pixelStorei(a.UNPACK_ALIGNMENT,4),a.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,!1),a.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),a.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,a.BROWSER_DEFAULT_WEBGL),a.pixelStorei(a.PACK_ROW_LENGTH,0),a.pixelStorei(a.PACK_SKIP_PIXELS,0),a.pixelStorei(a.PACK_SKIP_ROWS,0),a.pixelStorei(a.UNPACK_ROW_LENGTH,0),a.pixelStorei(a.UNPACK_IMAGE_HEIGHT,0),a.pixelStorei(a.UNPACK_SKIP_PIXELS,0),a.pixelStorei(a.UNPACK_SKIP_ROWS,0),a.pixelStorei(a.UNPACK_SKIP_IMAGES,0),c={},f={},ee=null,ve={},h={},l={},d=new WeakMap,g=[],v=null,m=!1,x=null,b=null,I=null,L=null,A=null,w=null,y=null,M=new it(0,0,0),U=0,E=!1,F=null,H=null,D=null,V=null,q=null,Z.set(0,0,a.canvas.width,a.canvas.height),ge.set(0,0,a.canvas.width,a.canvas.height),r.reset(),o.reset(),s.reset()}return{buffers:{color:r,depth:o,stencil:s},enable:xe,disable:ze,bindFramebuffer:Nt,getBoundFramebuffer:Pe,drawBuffers:ft,useProgram:bt,setBlending:kt,setMaterial:Ja,setFlipSided:Mt,setCullFace:yn,setLineWidth:ea,setPolygonOffset:Ua,setScissorTest:ja,activeTexture:Qa,bindTexture:k,unbindTexture:en,compressedTexImage2D:Lt,compressedTexImage3D:wt,texImage2D:B,texImage3D:te,pixelStorei:re,getParameter:J,updateUBOMapping:Y,uniformBlockBinding:oe,texStorage2D:C,texStorage3D:_,texSubImage2D:le,texSubImage3D:Wt,compressedTexSubImage2D:Re,compressedTexSubImage3D:Oe,scissor:ue,viewport:K,reset:be}}function N1(a,e,t,n,i,r,o){let s=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),u=new Ze,c=new WeakMap,f=new Set,h,d=new WeakMap,g=new Set,v=new FinalizationRegistry(C=>g.delete(C)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function x(C,_){return m?new OffscreenCanvas(C,_):vu("canvas")}function b(C,_,B){let te=1,J=Oe(C);if((J.width>B||J.height>B)&&(te=B/Math.max(J.width,J.height)),te<1)if(typeof HTMLImageElement<"u"&&C instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&C instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&C instanceof ImageBitmap||typeof VideoFrame<"u"&&C instanceof VideoFrame){let re=Math.floor(te*J.width),ue=Math.floor(te*J.height);h===void 0&&(h=x(re,ue));let K=_?x(re,ue):h;return K.width=re,K.height=ue,K.getContext("2d").drawImage(C,0,0,re,ue),Ee("WebGLRenderer: Texture has been resized from ("+J.width+"x"+J.height+") to ("+re+"x"+ue+")."),K}else return"data"in C&&Ee("WebGLRenderer: Image in DataTexture is too big ("+J.width+"x"+J.height+")."),C;return C}function I(C){return C.type===mn&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:C.generateMipmaps}function L(C){a.generateMipmap(C)}function A(C){return C.isWebGLCubeRenderTarget?a.TEXTURE_CUBE_MAP:C.isWebGL3DRenderTarget?a.TEXTURE_3D:C.isWebGLArrayRenderTarget||C.isCompressedArrayTexture?a.TEXTURE_2D_ARRAY:a.TEXTURE_2D}function w(C,_,B,te,J,re=!1){if(C!==null){if(a[C]!==void 0)return a[C];Ee("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+C+"'")}let ue;te&&(ue=e.get("EXT_texture_norm16"),ue||Ee("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let K=_;if(_===a.RED&&(B===a.FLOAT&&(K=a.R32F),B===a.HALF_FLOAT&&(K=a.R16F),B===a.UNSIGNED_BYTE&&(K=a.R8),B===a.UNSIGNED_SHORT&&ue&&(K=ue.R16_EXT),B===a.SHORT&&ue&&(K=ue.R16_SNORM_EXT)),_===a.RED_INTEGER&&(B===a.UNSIGNED_BYTE&&(K=a.R8UI),B===a.UNSIGNED_SHORT&&(K=a.R16UI),B===a.UNSIGNED_INT&&(K=a.R32UI),B===a.BYTE&&(K=a.R8I),B===a.SHORT&&(K=a.R16I),B===a.INT&&(K=a.R32I)),_===a.RG&&(B===a.FLOAT&&(K=a.RG32F),B===a.HALF_FLOAT&&(K=a.RG16F),B===a.UNSIGNED_BYTE&&(K=a.RG8),B===a.UNSIGNED_SHORT&&ue&&(K=ue.RG16_EXT),B===a.SHORT&&ue&&(K=ue.RG16_SNORM_EXT)),_===a.RG_INTEGER&&(B===a.UNSIGNED_BYTE&&(K=a.RG8UI),B===a.UNSIGNED_SHORT&&(K=a.RG16UI),B===a.UNSIGNED_INT&&(K=a.RG32UI),B===a.BYTE&&(K=a.RG8I),B===a.SHORT&&(K=a.RG16I),B===a.INT&&(K=a.RG32I)),_===a.RGB_INTEGER&&(B===a.UNSIGNED_BYTE&&(K=a.RGB8UI),B===a.UNSIGNED_SHORT&&(K=a.RGB16UI),B===a.UNSIGNED_INT&&(K=a.RGB32UI),B===a.BYTE&&(K=a.RGB8I),B===a.SHORT&&(K=a.RGB16I),B===a.INT&&(K=a.RGB32I)),_===a.RGBA_INTEGER&&(B===a.UNSIGNED_BYTE&&(K=a.RGBA8UI),B===a.UNSIGNED_SHORT&&(K=a.RGBA16UI),B===a.UNSIGNED_INT&&(K=a.RGBA32UI),B===a.BYTE&&(K=a.RGBA8I),B===a.SHORT&&(K=a.RGBA16I),B===a.INT&&(K=a.RGBA32I)),_===a.RGB&&(B===a.UNSIGNED_SHORT&&ue&&(K=ue.RGB16_EXT),B===a.SHORT&&ue&&(K=ue.RGB16_SNORM_EXT),B===a.UNSIGNED_INT_5_9_9_9_REV&&(K=a.RGB9_E5),B===a.UNSIGNED_INT_10F_11F_11F_REV&&(K=a.R11F_G11F_B10F)),_===a.RGBA){let Y=re?xu:tt.getTransfer(J);B===a.FLOAT&&(K=a.RGBA32F),B===a.HALF_FLOAT&&(K=a.RGBA16F),B===a.UNSIGNED_BYTE&&(K=Y===dt?a.SRGB8_ALPHA8:a.RGBA8),B===a.UNSIGNED_SHORT&&ue&&(K=ue.RGBA16_EXT),B===a.SHORT&&ue&&(K=ue.RGBA16_SNORM_EXT),B===a.UNSIGNED_SHORT_4_4_4_4&&(K=a.RGBA4),B===a.UNSIGNED_SHORT_5_5_5_1&&(K=a.RGB5_A1)}return(K===a.R16F||K===a.R32F||K===a.RG16F||K===a.RG32F||K===a.RGBA16F||K===a.RGBA32F)&&e.get("EXT_color_buffer_float"),K}function y(C,_){let B;return C?_===null||_===On||_===Fo?B=a.DEPTH24_STENCIL8:_===mn?B=a.DEPTH32F_STENCIL8:_===ks&&(B=a.DEPTH24_STENCIL8,Ee("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):_===null||_===On||_===Fo?B=a.DEPTH_COMPONENT24:_===mn?B=a.DEPTH_COMPONENT32F:_===ks&&(B=a.DEPTH_COMPONENT16),B}function M(C,_){return I(C)===!0||C.isFramebufferTexture&&C.minFilter!==Pt&&C.minFilter!==La?Math.log2(Math.max(_.width,_.height))+1:C.mipmaps.length>0?C.mipmaps.length:C.isCompressedTexture&&Array.isArray(C.image)?_.mipmaps.length:1}function U(C){let _=new WeakRef(C);n.get(C).__ref=_,g.add(_),v.register(C,_,_)}function E(C){let _=n.get(C).__ref;_!==void 0&&(g.delete(_),v.unregister(_))}function F(C){D(C.target)}function H(C){V(C.target)}function D(C){C.removeEventListener("dispose",F),E(C),j(C),C.isVideoTexture&&c.delete(C),C.isHTMLTexture&&f.delete(C)}function V(C){C.removeEventListener("dispose",H),E(C),Q(C)}function q(){for(let C of g){let _=C.deref();_!==void 0&&(_.isRenderTarget===!0?V(_):D(_))}g.clear(),f.clear()}function j(C){let _=n.get(C);if(_.__webglInit===void 0)return;let B=C.source,te=d.get(B);if(te){let J=te[_.__cacheKey];J.usedTimes--,J.usedTimes===0&&W(C),Object.keys(te).length===0&&d.delete(B)}n.remove(C)}function W(C){let _=n.get(C);a.deleteTexture(_.__webglTexture);let B=C.source,te=d.get(B);delete te[_.__cacheKey],o.memory.textures--}function Q(C){let _=n.get(C);_.__depthDisposeCallback&&_.__depthDisposeCallback();let B=C.depthTexture;if(B&&B.renderTarget===C&&D(B),C.isWebGLCubeRenderTarget)for(let J=0;J<6;J++){if(Array.isArray(_.__webglFramebuffer[J]))for(let re=0;re<_.__webglFramebuffer[J].length;re++)a.deleteFramebuffer(_.__webglFramebuffer[J][re]);else a.deleteFramebuffer(_.__webglFramebuffer[J]);_.__webglDepthbuffer&&a.deleteRenderbuffer(_.__webglDepthbuffer[J])}else{if(Array.isArray(_.__webglFramebuffer))for(let J=0;J<_.__webglFramebuffer.length;J++)a.deleteFramebuffer(_.__webglFramebuffer[J]);else a.deleteFramebuffer(_.__webglFramebuffer);if(_.__webglDepthbuffer&&a.deleteRenderbuffer(_.__webglDepthbuffer),_.__webglMultisampledFramebuffer&&a.deleteFramebuffer(_.__webglMultisampledFramebuffer),_.__webglColorRenderbuffer)for(let J=0;J<_.__webglColorRenderbuffer.length;J++)_.__webglColorRenderbuffer[J]&&a.deleteRenderbuffer(_.__webglColorRenderbuffer[J]);_.__webglDepthRenderbuffer&&a.deleteRenderbuffer(_.__webglDepthRenderbuffer)}let te=C.textures;for(let J=0,re=te.length;J<re;J++){let ue=n.get(te[J]);ue.__webglTexture&&(a.deleteTexture(ue.__webglTexture),o.memory.textures--),n.remove(te[J])}n.remove(C)}let X=0;function ee(){X=0}function ve(){return X}function Se(C){X=C}function $e(){let C=X;return C>=i.maxTextures&&Ee("WebGLTextures: Trying to use "+(C+1)+" texture units while this GPU supports only "+i.maxTextures),X+=1,C}function Z(C){let _=[];return _.push(C.wrapS),_.push(C.wrapT),_.push(C.wrapR||0),_.push(C.magFilter),_.push(C.minFilter),_.push(C.anisotropy),_.push(C.internalFormat),_.push(C.format),_.push(C.type),_.push(C.generateMipmaps),_.push(C.mipmapsAutoUpdate),_.push(C.premultiplyAlpha),_.push(C.flipY),_.push(C.unpackAlignment),_.push(C.colorSpace),_.join()}function ge(C,_){let B=n.get(C);if(C.isVideoTexture&&Wt(C),C.isRenderTargetTexture===!1&&C.isExternalTexture!==!0&&C.version>0&&B.__version!==C.version){let te=C.image;if(te===null)Ee("WebGLRenderer: Texture marked for update but no image data found.");else if(te.complete===!1)Ee("WebGLRenderer: Texture marked for update but image is incomplete");else{kt(B,C,_);return}}else C.isExternalTexture&&(B.__webglTexture=C.sourceTexture?C.sourceTexture:null);t.bindTexture(a.TEXTURE_2D,B.__webglTexture,a.TEXTURE0+_)}function Me(C,_){let B=n.get(C);if(C.isRenderTargetTexture===!1&&C.version>0&&B.__version!==C.version){kt(B,C,_);return}else C.isExternalTexture&&(B.__webglTexture=C.sourceTexture?C.sourceTexture:null);t.bindTexture(a.TEXTURE_2D_ARRAY,B.__webglTexture,a.TEXTURE0+_)}function Te(C,_){let B=n.get(C);if(C.isRenderTargetTexture===!1&&C.version>0&&B.__version!==C.version){kt(B,C,_);return}t.bindTexture(a.TEXTURE_3D,B.__webglTexture,a.TEXTURE0+_)}function xe(C,_){let B=n.get(C);if(C.version>0&&B.__version!==C.version){Ja(B,C,_);return}t.bindTexture(a.TEXTURE_CUBE_MAP,B.__webglTexture,a.TEXTURE0+_)}let ze={[Fd]:a.REPEAT,[si]:a.CLAMP_TO_EDGE,[Ud]:a.MIRRORED_REPEAT},Nt={[Pt]:a.NEAREST,[cf]:a.NEAREST_MIPMAP_NEAREST,[ym]:a.NEAREST_MIPMAP_LINEAR,[La]:a.LINEAR,[Yv]:a.LINEAR_MIPMAP_NEAREST,[ko]:a.LINEAR_MIPMAP_LINEAR},Pe={[Qv]:a.NEVER,[Tm]:a.ALWAYS,[e_]:a.LESS,[Im]:a.LEQUAL,[t_]:a.EQUAL,[Am]:a.GEQUAL,[a_]:a.GREATER,[n_]:a.NOTEQUAL};function ft(C,_){let B=_.magFilter,te=_.minFilter;if(_.type===mn&&_.format!==ui&&_.format!==hi&&e.has("OES_texture_float_linear")===!1&&((B!==Pt||te!==Pt&&te!==cf)&&li("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),B=Pt,te=te!==Pt&&te!==La&&_.mipmaps.length>0?cf:Pt),a.texParameteri(C,a.TEXTURE_WRAP_S,ze[_.wrapS]),a.texParameteri(C,a.TEXTURE_WRAP_T,ze[_.wrapT]),(C===a.TEXTURE_3D||C===a.TEXTURE_2D_ARRAY)&&a.texParameteri(C,a.TEXTURE_WRAP_R,ze[_.wrapR]),a.texParameteri(C,a.TEXTURE_MAG_FILTER,Nt[B]),a.texParameteri(C,a.TEXTURE_MIN_FILTER,Nt[te]),_.compareFunction&&(a.texParameteri(C,a.TEXTURE_COMPARE_MODE,a.COMPARE_REF_TO_TEXTURE),a.texParameteri(C,a.TEXTURE_COMPARE_FUNC,Pe[_.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(_.magFilter===Pt||_.minFilter!==ym&&_.minFilter!==ko||_.type===mn&&e.has("OES_texture_float_linear")===!1)return;if(_.anisotropy>1||n.get(_).__currentAnisotropy){let J=e.get("EXT_texture_filter_anisotropic");a.texParameterf(C,J.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(_.anisotropy,i.getMaxAnisotropy())),n.get(_).__currentAnisotropy=_.anisotropy}}}function bt(C,_){let B=!1;C.__webglInit===void 0&&(C.__webglInit=!0,_.addEventListener("dispose",F),U(_));let te=_.source,J=d.get(te);J===void 0&&(J={},d.set(te,J));let re=Z(_);if(re!==C.__cacheKey){J[re]===void 0&&(J[re]={texture:a.createTexture(),usedTimes:0},o.memory.textures++,B=!0),J[re].usedTimes++;let ue=J[C.__cacheKey];ue!==void 0&&(J[C.__cacheKey].usedTimes--,ue.usedTimes===0&&W(_)),C.__cacheKey=re,C.__webglTexture=J[re].texture}return B}function Je(C,_,B){return Math.floor(Math.floor(C/B)/_)}function Qt(C,_,B,te){let re=C.updateRanges;if(re.length===0)t.texSubImage2D(a.TEXTURE_2D,0,0,0,_.width,_.height,B,te,_.data);else{re.sort((be,T)=>be.start-T.start);let ue=0;for(let be=1;be<re.length;be++){let T=re[ue],$=re[be],ae=T.start+T.count,ie=Je($.start,_.width,4),fe=Je(T.start,_.width,4);$.start<=ae+1&&ie===fe&&Je($.start+$.count-1,_.width,4)===ie?T.count=Math.max(T.count,$.start+$.count-T.start):(++ue,re[ue]=$)}re.length=ue+1;let K=t.getParameter(a.UNPACK_ROW_LENGTH),Y=t.getParameter(a.UNPACK_SKIP_PIXELS),oe=t.getParameter(a.UNPACK_SKIP_ROWS);t.pixelStorei(a.UNPACK_ROW_LENGTH,_.width);for(let be=0,T=re.length;be<T;be++){let $=re[be],ae=Math.floor($.start/4),ie=Math.ceil($.count/4),fe=ae%_.width,he=Math.floor(ae/_.width),De=ie,ne=1;t.pixelStorei(a.UNPACK_SKIP_PIXELS,fe),t.pixelStorei(a.UNPACK_SKIP_ROWS,he),t.texSubImage2D(a.TEXTURE_2D,0,fe,he,De,ne,B,te,_.data)}C.clearUpdateRanges(),t.pixelStorei(a.UNPACK_ROW_LENGTH,K),t.pixelStorei(a.UNPACK_SKIP_PIXELS,Y),t.pixelStorei(a.UNPACK_SKIP_ROWS,oe)}}function kt(C,_,B){let te=a.TEXTURE_2D;(_.isDataArrayTexture||_.isCompressedArrayTexture)&&(te=a.TEXTURE_2D_ARRAY),_.isData3DTexture&&(te=a.TEXTURE_3D);let J=bt(C,_),re=_.source;t.bindTexture(te,C.__webglTexture,a.TEXTURE0+B);let ue=n.get(re);if(re.version!==ue.__version||J===!0){if(t.activeTexture(a.TEXTURE0+B),(typeof ImageBitmap<"u"&&_.image instanceof ImageBitmap)===!1){let ne=tt.getPrimaries(tt.workingColorSpace),He=_.colorSpace===Ki?null:tt.getPrimaries(_.colorSpace),Ie=_.colorSpace===Ki||ne===He?a.NONE:a.BROWSER_DEFAULT_WEBGL;t.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,_.flipY),t.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,_.premultiplyAlpha),t.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ie)}t.pixelStorei(a.UNPACK_ALIGNMENT,_.unpackAlignment);let Y=b(_.image,!1,i.maxTextureSize);Y=Re(_,Y);let oe=r.convert(_.format,_.colorSpace),be=r.convert(_.type),T=w(_.internalFormat,oe,be,_.normalized,_.colorSpace,_.isVideoTexture);ft(te,_);let $,ae=_.mipmaps,ie=_.isVideoTexture!==!0,fe=ue.__version===void 0||J===!0,he=re.dataReady,De=M(_,Y);if(_.isDepthTexture)T=y(_.format===hi,_.type),fe&&(ie?t.texStorage2D(a.TEXTURE_2D,1,T,Y.width,Y.height):t.texImage2D(a.TEXTURE_2D,0,T,Y.width,Y.height,0,oe,be,null));else if(_.isDataTexture)if(ae.length>0){ie&&fe&&t.texStorage2D(a.TEXTURE_2D,De,T,ae[0].width,ae[0].height);for(let ne=0,He=ae.length;ne<He;ne++)$=ae[ne],ie?he&&t.texSubImage2D(a.TEXTURE_2D,ne,0,0,$.width,$.height,oe,be,$.data):t.texImage2D(a.TEXTURE_2D,ne,T,$.width,$.height,0,oe,be,$.data);_.generateMipmaps=!1}else ie?(fe&&t.texStorage2D(a.TEXTURE_2D,De,T,Y.width,Y.height),he&&Qt(_,Y,oe,be)):t.texImage2D(a.TEXTURE_2D,0,T,Y.width,Y.height,0,oe,be,Y.data);else if(_.isCompressedTexture)if(_.isCompressedArrayTexture){ie&&fe&&t.texStorage3D(a.TEXTURE_2D_ARRAY,De,T,ae[0].width,ae[0].height,Y.depth);for(let ne=0,He=ae.length;ne<He;ne++)if($=ae[ne],_.format!==zn)if(oe!==null)if(ie){if(he)if(_.layerUpdates.size>0){let Ie=Nm($.width,$.height,_.format,_.type);for(let pe of _.layerUpdates){let Ve=$.data.subarray(pe*Ie/$.data.BYTES_PER_ELEMENT,(pe+1)*Ie/$.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(a.TEXTURE_2D_ARRAY,ne,0,0,pe,$.width,$.height,1,oe,Ve)}}else t.compressedTexSubImage3D(a.TEXTURE_2D_ARRAY,ne,0,0,0,$.width,$.height,Y.depth,oe,$.data)}else t.compressedTexImage3D(a.TEXTURE_2D_ARRAY,ne,T,$.width,$.height,Y.depth,0,$.data,0,0);else Ee("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ie?he&&t.texSubImage3D(a.TEXTURE_2D_ARRAY,ne,0,0,0,$.width,$.height,Y.depth,oe,be,$.data):t.texImage3D(a.TEXTURE_2D_ARRAY,ne,T,$.width,$.height,Y.depth,0,oe,be,$.data);_.layerUpdates.size>0&&_.clearLayerUpdates()}else{ie&&fe&&t.texStorage2D(a.TEXTURE_2D,De,T,ae[0].width,ae[0].height);for(let ne=0,He=ae.length;ne<He;ne++)$=ae[ne],_.format!==zn?oe!==null?ie?he&&t.compressedTexSubImage2D(a.TEXTURE_2D,ne,0,0,$.width,$.height,oe,$.data):t.compressedTexImage2D(a.TEXTURE_2D,ne,T,$.width,$.height,0,$.data):Ee("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ie?he&&t.texSubImage2D(a.TEXTURE_2D,ne,0,0,$.width,$.height,oe,be,$.data):t.texImage2D(a.TEXTURE_2D,ne,T,$.width,$.height,0,oe,be,$.data)}else if(_.isDataArrayTexture)if(ie){if(fe&&t.texStorage3D(a.TEXTURE_2D_ARRAY,De,T,Y.width,Y.height,Y.depth),he)if(_.layerUpdates.size>0){let ne=Nm(Y.width,Y.height,_.format,_.type);for(let He of _.layerUpdates){let Ie=Y.data.subarray(He*ne/Y.data.BYTES_PER_ELEMENT,(He+1)*ne/Y.data.BYTES_PER_ELEMENT);t.texSubImage3D(a.TEXTURE_2D_ARRAY,0,0,0,He,Y.width,Y.height,1,oe,be,Ie)}_.clearLayerUpdates()}else t.texSubImage3D(a.TEXTURE_2D_ARRAY,0,0,0,0,Y.width,Y.height,Y.depth,oe,be,Y.data)}else t.texImage3D(a.TEXTURE_2D_ARRAY,0,T,Y.width,Y.height,Y.depth,0,oe,be,Y.data);else if(_.isData3DTexture)ie?(fe&&t.texStorage3D(a.TEXTURE_3D,De,T,Y.width,Y.height,Y.depth),he&&t.texSubImage3D(a.TEXTURE_3D,0,0,0,0,Y.width,Y.height,Y.depth,oe,be,Y.data)):t.texImage3D(a.TEXTURE_3D,0,T,Y.width,Y.height,Y.depth,0,oe,be,Y.data);else if(_.isFramebufferTexture){if(fe)if(ie)t.texStorage2D(a.TEXTURE_2D,De,T,Y.width,Y.height);else{let ne=Y.width,He=Y.height;for(let Ie=0;Ie<De;Ie++)t.texImage2D(a.TEXTURE_2D,Ie,T,ne,He,0,oe,be,null),ne>>=1,He>>=1}}else if(_.isHTMLTexture){if(typeof a.texElementSubImage2D=="function"){let ne=a.canvas;if(ne.getAttribute("content")!=="drawable"&&ne.setAttribute("content","drawable"),Y.hasAttribute("drawable")||Y.setAttribute("drawable",""),Y.parentNode!==ne){ne.appendChild(Y),f.add(_),ne.onpaint=Ve=>{let zt=Ve.changedElements;for(let vn of f)zt.includes(vn.image)&&(vn.needsUpdate=!0)},ne.requestPaint();return}let He;try{He=ne.getElementImageDefaultSize(Y)}catch(Ve){if(Ve.name!=="InvalidStateError")throw Ve;ne.requestPaint();return}let Ie=Math.ceil(He.width),pe=Math.ceil(He.height);if(Ie===0||pe===0)return;(fe||C.__width!==Ie||C.__height!==pe)&&(t.texImage2D(a.TEXTURE_2D,0,a.RGBA8,Ie,pe,0,a.RGBA,a.UNSIGNED_BYTE,null),C.__width=Ie,C.__height=pe),a.texElementSubImage2D(a.TEXTURE_2D,0,0,0,Y,{width:Ie,height:pe}),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_MIN_FILTER,a.LINEAR),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_WRAP_S,a.CLAMP_TO_EDGE),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_WRAP_T,a.CLAMP_TO_EDGE)}}else if(ae.length>0){if(ie&&fe){let ne=Oe(ae[0]);t.texStorage2D(a.TEXTURE_2D,De,T,ne.width,ne.height)}for(let ne=0,He=ae.length;ne<He;ne++)$=ae[ne],ie?he&&t.texSubImage2D(a.TEXTURE_2D,ne,0,0,oe,be,$):t.texImage2D(a.TEXTURE_2D,ne,T,oe,be,$);_.generateMipmaps=!1}else if(ie){if(fe){let ne=Oe(Y);t.texStorage2D(a.TEXTURE_2D,De,T,ne.width,ne.height)}he&&t.texSubImage2D(a.TEXTURE_2D,0,0,0,oe,be,Y)}else t.texImage2D(a.TEXTURE_2D,0,T,oe,be,Y);I(_)&&_.mipmapsAutoUpdate===!0&&L(te),ue.__version=re.version,_.onUpdate&&_.onUpdate(_)}C.__version=_.version}function Ja(C,_,B){if(_.image.length!==6)return;let te=bt(C,_),J=_.source;t.bindTexture(a.TEXTURE_CUBE_MAP,C.__webglTexture,a.TEXTURE0+B);let re=n.get(J);if(J.version!==re.__version||te===!0){t.activeTexture(a.TEXTURE0+B);let ue=tt.getPrimaries(tt.workingColorSpace),K=_.colorSpace===Ki?null:tt.getPrimaries(_.colorSpace),Y=_.colorSpace===Ki||ue===K?a.NONE:a.BROWSER_DEFAULT_WEBGL;t.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,_.flipY),t.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,_.premultiplyAlpha),t.pixelStorei(a.UNPACK_ALIGNMENT,_.unpackAlignment),t.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,Y);let oe=_.isCompressedTexture||_.image[0].isCompressedTexture,be=_.image[0]&&_.image[0].isDataTexture,T=[];for(let pe=0;pe<6;pe++)!oe&&!be?T[pe]=b(_.image[pe],!0,i.maxCubemapSize):T[pe]=be?_.image[pe].image:_.image[pe],T[pe]=Re(_,T[pe]);let $=T[0],ae=r.convert(_.format,_.colorSpace),ie=r.convert(_.type),fe=w(_.internalFormat,ae,ie,_.normalized,_.colorSpace),he=_.isVideoTexture!==!0,De=re.__version===void 0||te===!0,ne=J.dataReady,He=M(_,$);ft(a.TEXTURE_CUBE_MAP,_);let Ie;if(_.isDepthTexture){if(fe=y(_.format===hi,_.type),De)if(he)t.texStorage2D(a.TEXTURE_CUBE_MAP,1,fe,$.width,$.height);else for(let pe=0;pe<6;pe++)t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,fe,$.width,$.height,0,ae,ie,null)}else if(oe){he&&De&&t.texStorage2D(a.TEXTURE_CUBE_MAP,He,fe,$.width,$.height);for(let pe=0;pe<6;pe++){Ie=T[pe].mipmaps;for(let Ve=0;Ve<Ie.length;Ve++){let zt=Ie[Ve];_.format!==zn?ae!==null?he?ne&&t.compressedTexSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve,0,0,zt.width,zt.height,ae,zt.data):t.compressedTexImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve,fe,zt.width,zt.height,0,zt.data):Ee("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):he?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve,0,0,zt.width,zt.height,ae,ie,zt.data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve,fe,zt.width,zt.height,0,ae,ie,zt.data)}}}else{if(Ie=_.mipmaps,he&&De){Ie.length>0&&He++;let pe=Oe(T[0]);t.texStorage2D(a.TEXTURE_CUBE_MAP,He,fe,pe.width,pe.height)}for(let pe=0;pe<6;pe++)if(be){he?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,0,0,T[pe].width,T[pe].height,ae,ie,T[pe].data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,fe,T[pe].width,T[pe].height,0,ae,ie,T[pe].data);for(let Ve=0;Ve<Ie.length;Ve++){let vn=Ie[Ve].image[pe].image;he?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve+1,0,0,vn.width,vn.height,ae,ie,vn.data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve+1,fe,vn.width,vn.height,0,ae,ie,vn.data)}}else{he?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,0,0,ae,ie,T[pe]):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,fe,ae,ie,T[pe]);for(let Ve=0;Ve<Ie.length;Ve++){let zt=Ie[Ve];he?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve+1,0,0,ae,ie,zt.image[pe]):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+pe,Ve+1,fe,ae,ie,zt.image[pe])}}}I(_)&&_.mipmapsAutoUpdate===!0&&L(a.TEXTURE_CUBE_MAP),re.__version=J.version,_.onUpdate&&_.onUpdate(_)}C.__version=_.version}function Mt(C,_,B,te,J,re){let ue=r.convert(B.format,B.colorSpace),K=r.convert(B.type),Y=w(B.internalFormat,ue,K,B.normalized,B.colorSpace),oe=n.get(_),be=n.get(B);if(be.__renderTarget=_,!oe.__hasExternalTextures){let T=Math.max(1,_.width>>re),$=Math.max(1,_.height>>re);J===a.TEXTURE_3D||J===a.TEXTURE_2D_ARRAY?t.texImage3D(J,re,Y,T,$,_.depth,0,ue,K,null):t.texImage2D(J,re,Y,T,$,0,ue,K,null)}t.bindFramebuffer(a.FRAMEBUFFER,C),le(_)?s.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,te,J,be.__webglTexture,0,wt(_)):(J===a.TEXTURE_2D||J>=a.TEXTURE_CUBE_MAP_POSITIVE_X&&J<=a.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&a.framebufferTexture2D(a.FRAMEBUFFER,te,J,be.__webglTexture,re),t.bindFramebuffer(a.FRAMEBUFFER,null)}function yn(C,_,B){if(a.bindRenderbuffer(a.RENDERBUFFER,C),_.depthBuffer){let te=_.depthTexture,J=te&&te.isDepthTexture?te.type:null,re=y(_.stencilBuffer,J),ue=_.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;le(_)?s.renderbufferStorageMultisampleEXT(a.RENDERBUFFER,wt(_),re,_.width,_.height):B?a.renderbufferStorageMultisample(a.RENDERBUFFER,wt(_),re,_.width,_.height):a.renderbufferStorage(a.RENDERBUFFER,re,_.width,_.height),a.framebufferRenderbuffer(a.FRAMEBUFFER,ue,a.RENDERBUFFER,C)}else{let te=_.textures;for(let J=0;J<te.length;J++){let re=te[J],ue=r.convert(re.format,re.colorSpace),K=r.convert(re.type),Y=w(re.internalFormat,ue,K,re.normalized,re.colorSpace);le(_)?s.renderbufferStorageMultisampleEXT(a.RENDERBUFFER,wt(_),Y,_.width,_.height):B?a.renderbufferStorageMultisample(a.RENDERBUFFER,wt(_),Y,_.width,_.height):a.renderbufferStorage(a.RENDERBUFFER,Y,_.width,_.height)}}a.bindRenderbuffer(a.RENDERBUFFER,null)}function ea(C,_,B){let te=_.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(a.FRAMEBUFFER,C),!(_.depthTexture&&_.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let J=n.get(_.depthTexture);J.__renderTarget=_;let re=te?_.depthTexture.image[0]:_.depthTexture.image;(!J.__webglTexture||re.width!==_.width||re.height!==_.height)&&(re.width=_.width,re.height=_.height,_.depthTexture.needsUpdate=!0),te?xe(_.depthTexture,0):ge(_.depthTexture,0);let ue=J.__webglTexture,K=wt(_),Y=te?a.TEXTURE_CUBE_MAP_POSITIVE_X+B:a.TEXTURE_2D,oe=_.depthTexture.format===hi?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;if(_.depthTexture.format===ui)le(_)?s.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,oe,Y,ue,0,K):a.framebufferTexture2D(a.FRAMEBUFFER,oe,Y,ue,0);else if(_.depthTexture.format===hi)le(_)?s.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,oe,Y,ue,0,K):a.framebufferTexture2D(a.FRAMEBUFFER,oe,Y,ue,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function Ua(C){let _=n.get(C),B=C.isWebGLCubeRenderTarget===!0;if(_.__boundDepthTexture!==C.depthTexture){let te=C.depthTexture;if(_.__depthDisposeCallback&&_.__depthDisposeCallback(),te){let J=()=>{delete _.__boundDepthTexture,delete _.__depthDisposeCallback,te.removeEventListener("dispose",J)};te.addEventListener("dispose",J),_.__depthDisposeCallback=J}_.__boundDepthTexture=te}if(C.depthTexture&&!_.__autoAllocateDepthBuffer)if(B)for(let te=0;te<6;te++)ea(_.__webglFramebuffer[te],C,te);else C.texture.mipmaps.length>0?ea(_.__webglFramebuffer[0],C,0):ea(_.__webglFramebuffer,C,0);else if(B){_.__webglDepthbuffer=[];for(let te=0;te<6;te++)if(t.bindFramebuffer(a.FRAMEBUFFER,_.__webglFramebuffer[te]),_.__webglDepthbuffer[te]===void 0)_.__webglDepthbuffer[te]=a.createRenderbuffer(),yn(_.__webglDepthbuffer[te],C,!1);else{let J=C.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,re=_.__webglDepthbuffer[te];a.bindRenderbuffer(a.RENDERBUFFER,re),a.framebufferRenderbuffer(a.FRAMEBUFFER,J,a.RENDERBUFFER,re)}}else if(C.texture.mipmaps.length>0?t.bindFramebuffer(a.FRAMEBUFFER,_.__webglFramebuffer[0]):t.bindFramebuffer(a.FRAMEBUFFER,_.__webglFramebuffer),_.__webglDepthbuffer===void 0)_.__webglDepthbuffer=a.createRenderbuffer(),yn(_.__webglDepthbuffer,C,!1);else{let J=C.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,re=_.__webglDepthbuffer;a.bindRenderbuffer(a.RENDERBUFFER,re),a.framebufferRenderbuffer(a.FRAMEBUFFER,J,a.RENDERBUFFER,re)}t.bindFramebuffer(a.FRAMEBUFFER,null)}function ja(C,_,B){let te=n.get(C);_!==void 0&&Mt(te.__webglFramebuffer,C,C.texture,a.COLOR_ATTACHMENT0,a.TEXTURE_2D,0),B!==void 0&&Ua(C)}function Qa(C){let _=C.texture,B=n.get(C),te=n.get(_);C.addEventListener("dispose",H),U(C);let J=C.textures,re=C.isWebGLCubeRenderTarget===!0,ue=J.length>1;if(ue||(te.__webglTexture===void 0&&(te.__webglTexture=a.createTexture()),te.__version=_.version,o.memory.textures++),re){B.__webglFramebuffer=[];for(let K=0;K<6;K++)if(_.mipmaps.length>0){B.__webglFramebuffer[K]=[];for(let Y=0;Y<_.mipmaps.length;Y++)B.__webglFramebuffer[K][Y]=a.createFramebuffer()}else B.__webglFramebuffer[K]=a.createFramebuffer()}else{if(_.mipmaps.length>0){B.__webglFramebuffer=[];for(let K=0;K<_.mipmaps.length;K++)B.__webglFramebuffer[K]=a.createFramebuffer()}else B.__webglFramebuffer=a.createFramebuffer();if(ue)for(let K=0,Y=J.length;K<Y;K++){let oe=n.get(J[K]);oe.__webglTexture===void 0&&(oe.__webglTexture=a.createTexture(),o.memory.textures++)}if(C.samples>0&&le(C)===!1){B.__webglMultisampledFramebuffer=a.createFramebuffer(),B.__webglColorRenderbuffer=[],t.bindFramebuffer(a.FRAMEBUFFER,B.__webglMultisampledFramebuffer);for(let K=0;K<J.length;K++){let Y=J[K];B.__webglColorRenderbuffer[K]=a.createRenderbuffer(),a.bindRenderbuffer(a.RENDERBUFFER,B.__webglColorRenderbuffer[K]);let oe=r.convert(Y.format,Y.colorSpace),be=r.convert(Y.type),T=w(Y.internalFormat,oe,be,Y.normalized,Y.colorSpace,C.isXRRenderTarget===!0),$=wt(C);a.renderbufferStorageMultisample(a.RENDERBUFFER,$,T,C.width,C.height),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+K,a.RENDERBUFFER,B.__webglColorRenderbuffer[K])}a.bindRenderbuffer(a.RENDERBUFFER,null),C.depthBuffer&&(B.__webglDepthRenderbuffer=a.createRenderbuffer(),yn(B.__webglDepthRenderbuffer,C,!0)),t.bindFramebuffer(a.FRAMEBUFFER,null)}}if(re){t.bindTexture(a.TEXTURE_CUBE_MAP,te.__webglTexture),ft(a.TEXTURE_CUBE_MAP,_);for(let K=0;K<6;K++)if(_.mipmaps.length>0)for(let Y=0;Y<_.mipmaps.length;Y++)Mt(B.__webglFramebuffer[K][Y],C,_,a.COLOR_ATTACHMENT0,a.TEXTURE_CUBE_MAP_POSITIVE_X+K,Y);else Mt(B.__webglFramebuffer[K],C,_,a.COLOR_ATTACHMENT0,a.TEXTURE_CUBE_MAP_POSITIVE_X+K,0);I(_)?L(a.TEXTURE_CUBE_MAP):_.mipmaps.length>0&&a.texParameteri(a.TEXTURE_CUBE_MAP,a.TEXTURE_MAX_LEVEL,_.mipmaps.length-1),t.unbindTexture()}else if(ue){for(let K=0,Y=J.length;K<Y;K++){let oe=J[K],be=n.get(oe),T=a.TEXTURE_2D;(C.isWebGL3DRenderTarget||C.isWebGLArrayRenderTarget)&&(T=C.isWebGL3DRenderTarget?a.TEXTURE_3D:a.TEXTURE_2D_ARRAY),t.bindTexture(T,be.__webglTexture),ft(T,oe),Mt(B.__webglFramebuffer,C,oe,a.COLOR_ATTACHMENT0+K,T,0),I(oe)&&L(T)}t.unbindTexture()}else{let K=a.TEXTURE_2D;if((C.isWebGL3DRenderTarget||C.isWebGLArrayRenderTarget)&&(K=C.isWebGL3DRenderTarget?a.TEXTURE_3D:a.TEXTURE_2D_ARRAY),t.bindTexture(K,te.__webglTexture),ft(K,_),_.mipmaps.length>0)for(let Y=0;Y<_.mipmaps.length;Y++)Mt(B.__webglFramebuffer[Y],C,_,a.COLOR_ATTACHMENT0,K,Y);else Mt(B.__webglFramebuffer,C,_,a.COLOR_ATTACHMENT0,K,0);I(_)?L(K):_.mipmaps.length>0&&a.texParameteri(K,a.TEXTURE_MAX_LEVEL,_.mipmaps.length-1),t.unbindTexture()}C.depthBuffer&&Ua(C)}function k(C){let _=C.textures;for(let B=0,te=_.length;B<te;B++){let J=_[B];if(I(J)&&J.mipmapsAutoUpdate===!0){let re=A(C),ue=n.get(J).__webglTexture;t.bindTexture(re,ue),L(re),t.unbindTexture()}}}let en=[];function Lt(C){if(C.samples>0){if(le(C)===!1){let _=C.textures,B=C.width,te=C.height,J=a.COLOR_BUFFER_BIT,re=C.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,ue=n.get(C),K=_.length>1;if(K)for(let oe=0;oe<_.length;oe++)t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglMultisampledFramebuffer),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.RENDERBUFFER,null),t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglFramebuffer),a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.TEXTURE_2D,null,0);t.bindFramebuffer(a.READ_FRAMEBUFFER,ue.__webglMultisampledFramebuffer),C.texture.mipmaps.length>0?t.bindFramebuffer(a.DRAW_FRAMEBUFFER,ue.__webglFramebuffer[0]):t.bindFramebuffer(a.DRAW_FRAMEBUFFER,ue.__webglFramebuffer);for(let oe=0;oe<_.length;oe++){if(C.resolveDepthBuffer&&(C.depthBuffer&&(J|=a.DEPTH_BUFFER_BIT),C.stencilBuffer&&C.resolveStencilBuffer&&(J|=a.STENCIL_BUFFER_BIT)),K){a.framebufferRenderbuffer(a.READ_FRAMEBUFFER,a.COLOR_ATTACHMENT0,a.RENDERBUFFER,ue.__webglColorRenderbuffer[oe]);let be=n.get(_[oe]).__webglTexture;a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0,a.TEXTURE_2D,be,0)}a.blitFramebuffer(0,0,B,te,0,0,B,te,J,a.NEAREST),l===!0&&(en.length=0,en.push(a.COLOR_ATTACHMENT0+oe),C.depthBuffer&&C.storeMultisampledDepthBuffer===!1&&en.push(re),a.invalidateFramebuffer(a.READ_FRAMEBUFFER,en))}if(t.bindFramebuffer(a.READ_FRAMEBUFFER,null),t.bindFramebuffer(a.DRAW_FRAMEBUFFER,null),K)for(let oe=0;oe<_.length;oe++){t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglMultisampledFramebuffer),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.RENDERBUFFER,ue.__webglColorRenderbuffer[oe]);let be=n.get(_[oe]).__webglTexture;t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglFramebuffer),a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.TEXTURE_2D,be,0)}t.bindFramebuffer(a.DRAW_FRAMEBUFFER,ue.__webglMultisampledFramebuffer)}else if(C.depthBuffer&&C.storeMultisampledDepthBuffer===!1&&l){let _=C.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;a.invalidateFramebuffer(a.DRAW_FRAMEBUFFER,[_])}}}function wt(C){return Math.min(i.maxSamples,C.samples)}function le(C){let _=n.get(C);return C.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&_.__useRenderToTexture!==!1}function Wt(C){let _=o.render.frame;c.get(C)!==_&&(c.set(C,_),C.update())}function Re(C,_){let B=C.colorSpace,te=C.format,J=C.type;return C.isCompressedTexture===!0||C.isVideoTexture===!0||B!==gu&&B!==Ki&&(tt.getTransfer(B)===dt?(te!==zn||J!==Ya)&&Ee("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):ke("WebGLTextures: Unsupported texture color space:",B)),_}function Oe(C){return typeof HTMLImageElement<"u"&&C instanceof HTMLImageElement?(u.width=C.naturalWidth||C.width,u.height=C.naturalHeight||C.height):typeof VideoFrame<"u"&&C instanceof VideoFrame?(u.width=C.displayWidth,u.height=C.displayHeight):(u.width=C.width,u.height=C.height),u}this.allocateTextureUnit=$e,this.resetTextureUnits=ee,this.getTextureUnits=ve,this.setTextureUnits=Se,this.setTexture2D=ge,this.setTexture2DArray=Me,this.setTexture3D=Te,this.setTextureCube=xe,this.rebindTextures=ja,this.setupRenderTarget=Qa,this.updateRenderTargetMipmap=k,this.updateMultisampleRenderTarget=Lt,this.setupDepthRenderbuffer=Ua,this.setupFrameBufferTexture=Mt,this.useMultisampledRTT=le,this.dispose=q}function z1(a,e){function t(n,i=Ki){let r,o=tt.getTransfer(i);if(n===Ya)return a.UNSIGNED_BYTE;if(n===ff)return a.UNSIGNED_SHORT_4_4_4_4;if(n===hf)return a.UNSIGNED_SHORT_5_5_5_1;if(n===Sm)return a.UNSIGNED_INT_5_9_9_9_REV;if(n===bm)return a.UNSIGNED_INT_10F_11F_11F_REV;if(n===vm)return a.BYTE;if(n===_m)return a.SHORT;if(n===ks)return a.UNSIGNED_SHORT;if(n===df)return a.INT;if(n===On)return a.UNSIGNED_INT;if(n===mn)return a.FLOAT;if(n===Nn)return a.HALF_FLOAT;if(n===Mm)return a.ALPHA;if(n===Lm)return a.RGB;if(n===zn)return a.RGBA;if(n===ui)return a.DEPTH_COMPONENT;if(n===hi)return a.DEPTH_STENCIL;if(n===wm)return a.RED;if(n===pf)return a.RED_INTEGER;if(n===Or)return a.RG;if(n===mf)return a.RG_INTEGER;if(n===gf)return a.RGBA_INTEGER;if(n===Ou||n===Nu||n===zu||n===Hu)if(o===dt)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===Ou)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Nu)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===zu)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===Hu)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===Ou)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Nu)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===zu)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===Hu)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===xf||n===yf||n===vf||n===_f)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===xf)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===yf)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===vf)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===_f)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===Sf||n===bf||n===Mf||n===Lf||n===wf||n===Vu||n===Cf)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===Sf||n===bf)return o===dt?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===Mf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===Lf)return r.COMPRESSED_R11_EAC;if(n===wf)return r.COMPRESSED_SIGNED_R11_EAC;if(n===Vu)return r.COMPRESSED_RG11_EAC;if(n===Cf)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===If||n===Af||n===Tf||n===Ef||n===Pf||n===Rf||n===Df||n===kf||n===Ff||n===Uf||n===Bf||n===Of||n===Nf||n===zf)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===If)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===Af)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===Tf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===Ef)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===Pf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===Rf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===Df)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===kf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===Ff)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===Uf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Bf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Of)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===Nf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===zf)return o===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===Hf||n===Vf||n===Gf)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===Hf)return o===dt?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Vf)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===Gf)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Wf||n===qf||n===Gu||n===Xf)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===Wf)return r.COMPRESSED_RED_RGTC1_EXT;if(n===qf)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Gu)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Xf)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Fo?a.UNSIGNED_INT_24_8:a[n]!==void 0?a[n]:null}return{convert:t}}var H1=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,V1=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,Ym=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new Eu(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new da({vertexShader:H1,fragmentShader:V1,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new Fa(new Pu(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Zm=class extends ci{constructor(e,t){super();let n=this,i=null,r=1,o=null,s="local-floor",l=1,u=null,c=null,f=null,h=null,d=null,g=null,v=typeof XRWebGLBinding<"u",m=new Ym,x={},b=t.getContextAttributes(),I=null,L=null,A=[],w=[],y=new Ze,M=null,U=null,E=new Ma;E.viewport=new St;let F=new Ma;F.viewport=new St;let H=[E,F],D=new uf,V=null,q=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(Z){let ge=A[Z];return ge===void 0&&(ge=new Cs,A[Z]=ge),ge.getTargetRaySpace()},this.getControllerGrip=function(Z){let ge=A[Z];return ge===void 0&&(ge=new Cs,A[Z]=ge),ge.getGripSpace()},this.getHand=function(Z){let ge=A[Z];return ge===void 0&&(ge=new Cs,A[Z]=ge),ge.getHandSpace()};function j(Z){let ge=w.indexOf(Z.inputSource);if(ge===-1)return;let Me=A[ge];Me!==void 0&&(Me.update(Z.inputSource,Z.frame,u||o),Me.dispatchEvent({type:Z.type,data:Z.inputSource}))}function W(){i.removeEventListener("select",j),i.removeEventListener("selectstart",j),i.removeEventListener("selectend",j),i.removeEventListener("squeeze",j),i.removeEventListener("squeezestart",j),i.removeEventListener("squeezeend",j),i.removeEventListener("end",W),i.removeEventListener("inputsourceschange",Q);for(let Z=0;Z<A.length;Z++){let ge=w[Z];ge!==null&&(w[Z]=null,A[Z].disconnect(ge))}V=null,q=null,m.reset();for(let Z in x)delete x[Z];if(e.setRenderTarget(I),d=null,h=null,f=null,i=null,L=null,$e.stop(),n.isPresenting=!1,e.setPixelRatio(M),e.setSize(y.width,y.height,!1),U!==null){let Z=U.camera;Z.fov=U.fov,Z.zoom=U.zoom,Z.updateProjectionMatrix(),U=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(Z){r=Z,n.isPresenting===!0&&Ee("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(Z){s=Z,n.isPresenting===!0&&Ee("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return u||o},this.setReferenceSpace=function(Z){u=Z},this.getBaseLayer=function(){return h!==null?h:d},this.getBinding=function(){return f===null&&v&&(f=new XRWebGLBinding(i,t)),f},this.getFrame=function(){return g},this.getSession=function(){return i},this.setSession=async function(Z){if(i=Z,i!==null){if(I=e.getRenderTarget(),i.addEventListener("select",j),i.addEventListener("selectstart",j),i.addEventListener("selectend",j),i.addEventListener("squeeze",j),i.addEventListener("squeezestart",j),i.addEventListener("squeezeend",j),i.addEventListener("end",W),i.addEventListener("inputsourceschange",Q),b.xrCompatible!==!0&&await t.makeXRCompatible(),M=e.getPixelRatio(),e.getSize(y),v&&"createProjectionLayer"in XRWebGLBinding.prototype){let Me=null,Te=null,xe=null;b.depth&&(xe=b.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,Me=b.stencil?hi:ui,Te=b.stencil?Fo:On);let ze={colorFormat:t.RGBA8,depthFormat:xe,scaleFactor:r};f=this.getBinding(),h=f.createProjectionLayer(ze),i.updateRenderState({layers:[h]}),e.setPixelRatio(1),e.setSize(h.textureWidth,h.textureHeight,!1),L=new $a(h.textureWidth,h.textureHeight,{format:zn,type:Ya,depthTexture:new Xi(h.textureWidth,h.textureHeight,Te,void 0,void 0,void 0,void 0,void 0,void 0,Me),stencilBuffer:b.stencil,colorSpace:e.outputColorSpace,samples:b.antialias?4:0,resolveDepthBuffer:h.ignoreDepthValues===!1,resolveStencilBuffer:h.ignoreDepthValues===!1,storeMultisampledDepthBuffer:h.ignoreDepthValues===!1,storeMultisampledStencilBuffer:h.ignoreDepthValues===!1})}else{let Me={antialias:b.antialias,alpha:!0,depth:b.depth,stencil:b.stencil,framebufferScaleFactor:r};d=new XRWebGLLayer(i,t,Me),i.updateRenderState({baseLayer:d}),e.setPixelRatio(1),e.setSize(d.framebufferWidth,d.framebufferHeight,!1),L=new $a(d.framebufferWidth,d.framebufferHeight,{format:zn,type:Ya,colorSpace:e.outputColorSpace,stencilBuffer:b.stencil,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}L.isXRRenderTarget=!0,this.setFoveation(l),u=null,o=await i.requestReferenceSpace(s),$e.setContext(i),$e.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(i!==null)return i.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function Q(Z){for(let ge=0;ge<Z.removed.length;ge++){let Me=Z.removed[ge],Te=w.indexOf(Me);Te>=0&&(w[Te]=null,A[Te].disconnect(Me))}for(let ge=0;ge<Z.added.length;ge++){let Me=Z.added[ge],Te=w.indexOf(Me);if(Te===-1){for(let ze=0;ze<A.length;ze++)if(ze>=w.length){w.push(Me),Te=ze;break}else if(w[ze]===null){w[ze]=Me,Te=ze;break}if(Te===-1)break}let xe=A[Te];xe&&xe.connect(Me)}}function X(Z,ge){ge===null?Z.matrixWorld.copy(Z.matrix):Z.matrixWorld.multiplyMatrices(ge.matrixWorld,Z.matrix),Z.matrixWorldInverse.copy(Z.matrixWorld).invert()}this.updateCamera=function(Z){if(i===null)return;let ge=Z.near,Me=Z.far;m.texture!==null&&(m.depthNear>0&&(ge=m.depthNear),m.depthFar>0&&(Me=m.depthFar)),D.near=F.near=E.near=ge,D.far=F.far=E.far=Me,(V!==D.near||q!==D.far)&&(i.updateRenderState({depthNear:D.near,depthFar:D.far}),V=D.near,q=D.far),D.layers.mask=Z.layers.mask|6,E.layers.mask=D.layers.mask&-5,F.layers.mask=D.layers.mask&-3;let Te=Z.parent,xe=D.cameras;X(D,Te);for(let ze=0;ze<xe.length;ze++)X(xe[ze],Te);D.projectionMatrix.copy(E.projectionMatrix),D.projectionMatrixInverse.copy(E.projectionMatrixInverse),U===null&&Z.isPerspectiveCamera&&(U={camera:Z,fov:Z.fov,zoom:Z.zoom}),ee(Z,D,Te)};function ee(Z,ge,Me){Me===null?Z.matrix.copy(ge.matrixWorld):(Z.matrix.copy(Me.matrixWorld),Z.matrix.invert(),Z.matrix.multiply(ge.matrixWorld)),Z.matrix.decompose(Z.position,Z.quaternion,Z.scale),Z.updateMatrixWorld(!0),Z.projectionMatrix.copy(ge.projectionMatrix),Z.projectionMatrixInverse.copy(ge.projectionMatrixInverse),Z.isPerspectiveCamera&&(Z.fov=Ls*2*Math.atan(1/Z.projectionMatrix.elements[5]),Z.zoom=1)}this.getCamera=function(){return D},this.getFoveation=function(){if(!(h===null&&d===null))return l},this.setFoveation=function(Z){l=Z,h!==null&&(h.fixedFoveation=Z),d!==null&&d.fixedFoveation!==void 0&&(d.fixedFoveation=Z)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(D)},this.getCameraTexture=function(Z){return x[Z]};let ve=null;function Se(Z,ge){if(c=ge.getViewerPose(u||o),g=ge,c!==null){let Me=c.views;d!==null&&(e.setRenderTargetFramebuffer(L,d.framebuffer),e.setRenderTarget(L));let Te=!1;Me.length!==D.cameras.length&&(D.cameras.length=0,Te=!0);for(let Pe=0;Pe<Me.length;Pe++){let ft=Me[Pe],bt=null;if(d!==null)bt=d.getViewport(ft);else{let Qt=f.getViewSubImage(h,ft);bt=Qt.viewport,Pe===0&&(e.setRenderTargetTextures(L,Qt.colorTexture,Qt.depthStencilTexture),e.setRenderTarget(L))}let Je=H[Pe];Je===void 0&&(Je=new Ma,Je.layers.enable(Pe),Je.viewport=new St,H[Pe]=Je),Je.matrix.fromArray(ft.transform.matrix),Je.matrix.decompose(Je.position,Je.quaternion,Je.scale),Je.projectionMatrix.fromArray(ft.projectionMatrix),Je.projectionMatrixInverse.copy(Je.projectionMatrix).invert(),Je.viewport.set(bt.x,bt.y,bt.width,bt.height),Pe===0&&(D.matrix.copy(Je.matrix),D.matrix.decompose(D.position,D.quaternion,D.scale)),Te===!0&&D.cameras.push(Je)}let xe=i.enabledFeatures;if(xe&&xe.includes("depth-sensing")&&i.depthUsage=="gpu-optimized"&&v){f=n.getBinding();let Pe=f.getDepthInformation(Me[0]);Pe&&Pe.isValid&&Pe.texture&&m.init(Pe,i.renderState)}if(xe&&xe.includes("camera-access")&&v){e.state.unbindTexture(),f=n.getBinding();for(let Pe=0;Pe<Me.length;Pe++){let ft=Me[Pe].camera;if(ft){let bt=x[ft];bt||(bt=new Eu,x[ft]=bt);let Je=f.getCameraImage(ft);bt.sourceTexture=Je}}}}for(let Me=0;Me<A.length;Me++){let Te=w[Me],xe=A[Me];Te!==null&&xe!==void 0&&xe.update(Te,ge,u||o)}ve&&ve(Z,ge),ge.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:ge}),g=null}let $e=new D_;$e.setAnimationLoop(Se),this.setAnimationLoop=function(Z){ve=Z},this.dispose=function(){}}},G1=new At,G_=new Be;G_.set(-1,0,0,0,1,0,0,0,1);function W1(a,e){function t(m,x){m.matrixAutoUpdate===!0&&m.updateMatrix(),x.value.copy(m.matrix)}function n(m,x){x.color.getRGB(m.fogColor.value,Um(a)),x.isFog?(m.fogNear.value=x.near,m.fogFar.value=x.far):x.isFogExp2&&(m.fogDensity.value=x.density)}function i(m,x,b,I,L){x.isNodeMaterial?x.uniformsNeedUpdate=!1:x.isMeshBasicMaterial?r(m,x):x.isMeshLambertMaterial?(r(m,x),x.envMap&&(m.envMapIntensity.value=x.envMapIntensity)):x.isMeshToonMaterial?(r(m,x),f(m,x)):x.isMeshPhongMaterial?(r(m,x),c(m,x),x.envMap&&(m.envMapIntensity.value=x.envMapIntensity)):x.isMeshStandardMaterial?(r(m,x),h(m,x),x.isMeshPhysicalMaterial&&d(m,x,L)):x.isMeshMatcapMaterial?(r(m,x),g(m,x)):x.isMeshDepthMaterial?r(m,x):x.isMeshDistanceMaterial?(r(m,x),v(m,x)):x.isMeshNormalMaterial?r(m,x):x.isLineBasicMaterial?(o(m,x),x.isLineDashedMaterial&&s(m,x)):x.isPointsMaterial?l(m,x,b,I):x.isSpriteMaterial?u(m,x):x.isShadowMaterial?(m.color.value.copy(x.color),m.opacity.value=x.opacity):x.isShaderMaterial&&(x.uniformsNeedUpdate=!1)}function r(m,x){m.opacity.value=x.opacity,x.color&&m.diffuse.value.copy(x.color),x.emissive&&m.emissive.value.copy(x.emissive).multiplyScalar(x.emissiveIntensity),x.map&&(m.map.value=x.map,t(x.map,m.mapTransform)),x.alphaMap&&(m.alphaMap.value=x.alphaMap,t(x.alphaMap,m.alphaMapTransform)),x.bumpMap&&(m.bumpMap.value=x.bumpMap,t(x.bumpMap,m.bumpMapTransform),m.bumpScale.value=x.bumpScale,x.side===wa&&(m.bumpScale.value*=-1)),x.normalMap&&(m.normalMap.value=x.normalMap,t(x.normalMap,m.normalMapTransform),m.normalScale.value.copy(x.normalScale),x.side===wa&&m.normalScale.value.negate()),x.displacementMap&&(m.displacementMap.value=x.displacementMap,t(x.displacementMap,m.displacementMapTransform),m.displacementScale.value=x.displacementScale,m.displacementBias.value=x.displacementBias),x.emissiveMap&&(m.emissiveMap.value=x.emissiveMap,t(x.emissiveMap,m.emissiveMapTransform)),x.specularMap&&(m.specularMap.value=x.specularMap,t(x.specularMap,m.specularMapTransform)),x.alphaTest>0&&(m.alphaTest.value=x.alphaTest);let b=e.get(x),I=b.envMap,L=b.envMapRotation;I&&(m.envMap.value=I,m.envMapRotation.value.setFromMatrix4(G1.makeRotationFromEuler(L)).transpose(),I.isCubeTexture&&I.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(G_),m.reflectivity.value=x.reflectivity,m.ior.value=x.ior,m.refractionRatio.value=x.refractionRatio),x.lightMap&&(m.lightMap.value=x.lightMap,m.lightMapIntensity.value=x.lightMapIntensity,t(x.lightMap,m.lightMapTransform)),x.aoMap&&(m.aoMap.value=x.aoMap,m.aoMapIntensity.value=x.aoMapIntensity,t(x.aoMap,m.aoMapTransform))}function o(m,x){m.diffuse.value.copy(x.color),m.opacity.value=x.opacity,x.map&&(m.map.value=x.map,t(x.map,m.mapTransform))}function s(m,x){m.dashSize.value=x.dashSize,m.totalSize.value=x.dashSize+x.gapSize,m.scale.value=x.scale}function l(m,x,b,I){m.diffuse.value.copy(x.color),m.opacity.value=x.opacity,m.size.value=x.size*b,m.scale.value=I*.5,x.map&&(m.map.value=x.map,t(x.map,m.uvTransform)),x.alphaMap&&(m.alphaMap.value=x.alphaMap,t(x.alphaMap,m.alphaMapTransform)),x.alphaTest>0&&(m.alphaTest.value=x.alphaTest)}function u(m,x){m.diffuse.value.copy(x.color),m.opacity.value=x.opacity,m.rotation.value=x.rotation,x.map&&(m.map.value=x.map,t(x.map,m.mapTransform)),x.alphaMap&&(m.alphaMap.value=x.alphaMap,t(x.alphaMap,m.alphaMapTransform)),x.alphaTest>0&&(m.alphaTest.value=x.alphaTest)}function c(m,x){m.specular.value.copy(x.specular),m.shininess.value=Math.max(x.shininess,1e-4)}function f(m,x){x.gradientMap&&(m.gradientMap.value=x.gradientMap)}function h(m,x){m.metalness.value=x.metalness,x.metalnessMap&&(m.metalnessMap.value=x.metalnessMap,t(x.metalnessMap,m.metalnessMapTransform)),m.roughness.value=x.roughness,x.roughnessMap&&(m.roughnessMap.value=x.roughnessMap,t(x.roughnessMap,m.roughnessMapTransform)),x.envMap&&(m.envMapIntensity.value=x.envMapIntensity)}function d(m,x,b){m.ior.value=x.ior,x.diffuseRoughness>0&&(m.diffuseRoughness.value=x.diffuseRoughness,x.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=x.diffuseRoughnessMap,t(x.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),x.sheen>0&&(m.sheenColor.value.copy(x.sheenColor).multiplyScalar(x.sheen),m.sheenRoughness.value=x.sheenRoughness,x.sheenColorMap&&(m.sheenColorMap.value=x.sheenColorMap,t(x.sheenColorMap,m.sheenColorMapTransform)),x.sheenRoughnessMap&&(m.sheenRoughnessMap.value=x.sheenRoughnessMap,t(x.sheenRoughnessMap,m.sheenRoughnessMapTransform))),x.clearcoat>0&&(m.clearcoat.value=x.clearcoat,m.clearcoatRoughness.value=x.clearcoatRoughness,x.clearcoatMap&&(m.clearcoatMap.value=x.clearcoatMap,t(x.clearcoatMap,m.clearcoatMapTransform)),x.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=x.clearcoatRoughnessMap,t(x.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),x.clearcoatNormalMap&&(m.clearcoatNormalMap.value=x.clearcoatNormalMap,t(x.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(x.clearcoatNormalScale),x.side===wa&&m.clearcoatNormalScale.value.negate())),x.dispersion>0&&(m.dispersion.value=x.dispersion),x.retroreflectivity>0&&(m.retroreflectivity.value=x.retroreflectivity),x.iridescence>0&&(m.iridescence.value=x.iridescence,m.iridescenceIOR.value=x.iridescenceIOR,m.iridescenceThicknessMinimum.value=x.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=x.iridescenceThicknessMaximum,x.iridescenceMap&&(m.iridescenceMap.value=x.iridescenceMap,t(x.iridescenceMap,m.iridescenceMapTransform)),x.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=x.iridescenceThicknessMap,t(x.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),x.transmission>0&&(m.transmission.value=x.transmission,m.transmissionSamplerMap.value=b.texture,m.transmissionSamplerSize.value.set(b.width,b.height),x.transmissionMap&&(m.transmissionMap.value=x.transmissionMap,t(x.transmissionMap,m.transmissionMapTransform)),m.thickness.value=x.thickness,x.thicknessMap&&(m.thicknessMap.value=x.thicknessMap,t(x.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=x.attenuationDistance,m.attenuationColor.value.copy(x.attenuationColor)),x.anisotropy>0&&(m.anisotropyVector.value.set(x.anisotropy*Math.cos(x.anisotropyRotation),x.anisotropy*Math.sin(x.anisotropyRotation)),x.anisotropyMap&&(m.anisotropyMap.value=x.anisotropyMap,t(x.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=x.specularIntensity,m.specularColor.value.copy(x.specularColor),x.specularColorMap&&(m.specularColorMap.value=x.specularColorMap,t(x.specularColorMap,m.specularColorMapTransform)),x.specularIntensityMap&&(m.specularIntensityMap.value=x.specularIntensityMap,t(x.specularIntensityMap,m.specularIntensityMapTransform))}function g(m,x){x.matcap&&(m.matcap.value=x.matcap)}function v(m,x){let b=e.get(x).light;m.referencePosition.value.setFromMatrixPosition(b.matrixWorld),m.nearDistance.value=b.shadow.camera.near,m.farDistance.value=b.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:i}}function q1(a,e,t,n){let i={},r={};function o(b,I){let L=I.program;n.uniformBlockBinding(b,L,i[b.id])}function s(b,I){let L=i[b.id];L===void 0&&(g(b),L=l(b),i[b.id]=L,b.addEventListener("dispose",m));let A=I.program;n.updateUBOMapping(b,A);let w=e.render.frame;r[b.id]!==w&&(u(b),r[b.id]=w)}function l(b){let I=a.createBuffer(),L=b.__size,A=b.usage;return a.bindBuffer(a.UNIFORM_BUFFER,I),a.bufferData(a.UNIFORM_BUFFER,L,A),a.bindBuffer(a.UNIFORM_BUFFER,null),I}function u(b){let I=i[b.id],L=b.uniforms,A=b.__cache;a.bindBuffer(a.UNIFORM_BUFFER,I);for(let w=0,y=L.length;w<y;w++){let M=L[w];if(Array.isArray(M))for(let U=0,E=M.length;U<E;U++)c(M[U],w,U,A);else c(M,w,0,A)}a.bindBuffer(a.UNIFORM_BUFFER,null)}function c(b,I,L,A){if(h(b,I,L,A)===!0){let w=b.__offset,y=b.value;if(Array.isArray(y)){let M=0;for(let U=0;U<y.length;U++){let E=y[U],F=v(E,!0);f(E,b.__data,M),M+=F.storage/Float32Array.BYTES_PER_ELEMENT}}else f(y,b.__data,0);a.bufferSubData(a.UNIFORM_BUFFER,w,b.__data)}}function f(b,I,L){typeof b=="number"||typeof b=="boolean"?I[L]=b:b.isMatrix3?(I[L]=b.elements[0],I[L+1]=b.elements[1],I[L+2]=b.elements[2],I[L+3]=0,I[L+4]=b.elements[3],I[L+5]=b.elements[4],I[L+6]=b.elements[5],I[L+7]=0,I[L+8]=b.elements[6],I[L+9]=b.elements[7],I[L+10]=b.elements[8],I[L+11]=0):ArrayBuffer.isView(b)?I.set(b.subarray(0,I.length-L),L):b.toArray(I,L)}function h(b,I,L,A){let w=b.value,y=I+"_"+L;if(Array.isArray(w)){A[y]===void 0&&(A[y]=[]);let M=A[y],U=!1;for(let E=0;E<w.length;E++)d(w[E],M,E)===!0&&(U=!0);return U}return d(w,A,y)}function d(b,I,L){if(I[L]===void 0)return typeof b=="number"||typeof b=="boolean"?I[L]=b:ArrayBuffer.isView(b)?I[L]=b.slice():I[L]=b.clone(),!0;{let A=I[L];if(typeof b=="number"||typeof b=="boolean"){if(A!==b)return I[L]=b,!0}else{if(ArrayBuffer.isView(b))return!0;if(A.equals(b)===!1)return A.copy(b),!0}}return!1}function g(b){let I=b.uniforms,L=0,A=16;for(let y=0,M=I.length;y<M;y++){let U=Array.isArray(I[y])?I[y]:[I[y]];for(let E=0,F=U.length;E<F;E++){let H=U[E],D=Array.isArray(H.value)?H.value:[H.value],V=Array.isArray(I[y])||Array.isArray(H.value),q=L;for(let W=0,Q=D.length;W<Q;W++){let X=D[W],ee=v(X,V),ve=L%A,Se=ve%ee.boundary,$e=ve+Se;L+=Se,$e!==0&&A-$e<ee.storage&&(L+=A-$e),W===0&&(q=L),L+=ee.storage}let j=H.type==="int"?Int32Array:H.type==="uint"?Uint32Array:Float32Array;H.__data=new j((L-q)/Float32Array.BYTES_PER_ELEMENT),H.__offset=q}}let w=L%A;return w>0&&(L+=A-w),b.__size=L,b.__cache={},this}function v(b,I){let L={boundary:0,storage:0};return typeof b=="number"||typeof b=="boolean"?(L.boundary=4,L.storage=4):b.isVector2?(L.boundary=8,L.storage=8):b.isVector3||b.isColor?(L.boundary=16,L.storage=12):b.isVector4?(L.boundary=16,L.storage=16):b.isMatrix3?(L.boundary=16,L.storage=48):b.isMatrix4?(L.boundary=16,L.storage=64):b.isTexture?Ee("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(b)?(L.boundary=16,L.storage=b.byteLength):Ee("WebGLRenderer: Unsupported uniform value type.",b),I===!0&&(L.boundary=16,L.storage=Math.ceil(L.storage/16)*16),L}function m(b){let I=b.target;I.removeEventListener("dispose",m),a.deleteBuffer(i[I.id]),delete i[I.id],delete r[I.id]}function x(){for(let b in i)a.deleteBuffer(i[b]);i={},r={}}return{bind:o,update:s,dispose:x}}var X1=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),pi=null;function $1(){return pi===null&&(pi=new Vd(X1,16,16,Or,Nn),pi.name="DFG_LUT",pi.minFilter=La,pi.magFilter=La,pi.wrapS=si,pi.wrapT=si,pi.generateMipmaps=!1,pi.needsUpdate=!0),pi}var Qf=class{constructor(e={}){let{canvas:t=i_(),context:n=null,depth:i=!0,stencil:r=!1,alpha:o=!1,antialias:s=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:u=!1,powerPreference:c="default",failIfMajorPerformanceCaveat:f=!1,reversedDepthBuffer:h=!1,outputBufferType:d=Ya}=e;this.isWebGLRenderer=!0;let g;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");g=n.getContextAttributes().alpha}else g=o;let v=d,m=new Set([gf,mf,pf]),x=new Set([Ya,On,ks,Fo,ff,hf]),b=new Uint32Array(4),I=new Int32Array(4),L={textures:[],min:[],max:[],resolution:[],intensity:[]},A=null,w=null,y=[],M=[],U=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=fi,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let E=this,F=!1,H=null,D=null,V=null,q=null;this._outputColorSpace=Xa;let j=0,W=0,Q=null,X=-1,ee=null,ve=new St,Se=new St,$e=null,Z=new it(0),ge=0,Me=t.width,Te=t.height,xe=1,ze=null,Nt=null,Pe=new St(0,0,Me,Te),ft=new St(0,0,Me,Te),bt=!1,Je=new Eo,Qt=new Gd,kt=!1,Ja=!1,Mt=new At,yn=new P,ea=new St,Ua={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},ja=!1;function Qa(){return Q===null?xe:1}let k=n;function en(S,R){return t.getContext(S,R)}let Lt,wt,le,Wt,Re,Oe,C,_,B,te,J,re,ue,K,Y,oe,be,T,$,ae,ie,fe,he;try{let S={alpha:!0,depth:i,stencil:r,antialias:s,premultipliedAlpha:l,preserveDrawingBuffer:u,powerPreference:c,failIfMajorPerformanceCaveat:f};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",He,!1),t.addEventListener("webglcontextrestored",Ie,!1),t.addEventListener("webglcontextcreationerror",pe,!1),k===null){let R="webgl2";if(k=en(R,S),k===null)throw en(R)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}De()}catch(S){throw t.removeEventListener("webglcontextlost",He,!1),t.removeEventListener("webglcontextrestored",Ie,!1),t.removeEventListener("webglcontextcreationerror",pe,!1),ke("WebGLRenderer: "+S.message),S}function De(){Lt=new iA(k),Lt.init(),ie=new z1(k,Lt),wt=new $I(k,Lt,e,ie),le=new O1(k,Lt),wt.reversedDepthBuffer&&h&&le.buffers.depth.setReversed(!0),D=k.createFramebuffer(),V=k.createFramebuffer(),q=k.createFramebuffer(),Wt=new sA(k),Re=new L1,Oe=new N1(k,Lt,le,Re,wt,ie,Wt),C=new nA(E),_=new ow(k),fe=new qI(k,_),B=new rA(k,_,Wt,fe),te=new uA(k,B,_,fe,Wt),T=new lA(k,wt,Oe),Y=new KI(Re),J=new M1(E,C,Lt,wt,fe,Y),re=new W1(E,Re),ue=new C1,K=new R1(Lt),be=new WI(E,C,le,te,g,l),oe=new B1(E,te,wt),he=new q1(k,Wt,wt,le),$=new XI(k,Lt,Wt),ae=new oA(k,Lt,Wt),Wt.programs=J.programs,E.capabilities=wt,E.extensions=Lt,E.properties=Re,E.renderLists=ue,E.shadowMap=oe,E.state=le,E.info=Wt}v!==Ya&&(U=new dA(v,t.width,t.height,s,i,r));let ne=new Zm(E,k);this.xr=ne,this.getContext=function(){return k},this.getContextAttributes=function(){return k.getContextAttributes()},this.forceContextLoss=function(){let S=Lt.get("WEBGL_lose_context");S&&S.loseContext()},this.forceContextRestore=function(){let S=Lt.get("WEBGL_lose_context");S&&S.restoreContext()},this.getPixelRatio=function(){return xe},this.setPixelRatio=function(S){S===void 0||S===xe||(xe=S,this.setSize(Me,Te,!1))},this.getSize=function(S){return S.set(Me,Te)},this.setSize=function(S,R,G=!0){if(ne.isPresenting){Ee("WebGLRenderer: Can't change size while VR device is presenting.");return}Me=S,Te=R,t.width=Math.floor(S*xe),t.height=Math.floor(R*xe),G===!0&&(t.style.width=S+"px",t.style.height=R+"px"),U!==null&&U.setSize(t.width,t.height),this.setViewport(0,0,S,R)},this.getDrawingBufferSize=function(S){return S.set(Me*xe,Te*xe).floor()},this.setDrawingBufferSize=function(S,R,G){Me=S,Te=R,xe=G,t.width=Math.floor(S*G),t.height=Math.floor(R*G),U!==null&&U.setSize(t.width,t.height),this.setViewport(0,0,S,R)},this.setEffects=function(S){if(v===Ya){ke("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(S){for(let R=0;R<S.length;R++)if(S[R].isOutputPass===!0){Ee("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}U.setEffects(S||[])},this.getCurrentViewport=function(S){return S.copy(ve)},this.getViewport=function(S){return S.copy(Pe)},this.setViewport=function(S,R,G,O){S.isVector4?Pe.set(S.x,S.y,S.z,S.w):Pe.set(S,R,G,O),le.viewport(ve.copy(Pe).multiplyScalar(Qa()).round())},this.getScissor=function(S){return S.copy(ft)},this.setScissor=function(S,R,G,O){S.isVector4?ft.set(S.x,S.y,S.z,S.w):ft.set(S,R,G,O),le.scissor(Se.copy(ft).multiplyScalar(Qa()).round())},this.getScissorTest=function(){return bt},this.setScissorTest=function(S){le.setScissorTest(bt=S)},this.setOpaqueSort=function(S){ze=S},this.setTransparentSort=function(S){Nt=S},this.getClearColor=function(S){return S.copy(be.getClearColor())},this.setClearColor=function(){be.setClearColor(...arguments)},this.getClearAlpha=function(){return be.getClearAlpha()},this.setClearAlpha=function(){be.setClearAlpha(...arguments)},this.clear=function(S=!0,R=!0,G=!0){let O=0;if(S){let N=!1;if(Q!==null){let ce=Q.texture.format;N=m.has(ce)}if(N){let ce=Q.texture.type,Le=x.has(ce),de=be.getClearColor(),ye=be.getClearAlpha(),Ae=de.r,Fe=de.g,je=de.b;Le?(b[0]=Ae,b[1]=Fe,b[2]=je,b[3]=ye,k.clearBufferuiv(k.COLOR,0,b)):(I[0]=Ae,I[1]=Fe,I[2]=je,I[3]=ye,k.clearBufferiv(k.COLOR,0,I))}else O|=k.COLOR_BUFFER_BIT}R&&(O|=k.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),G&&(O|=k.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),O!==0&&k.clear(O)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(S){S.setRenderer(this),H=S},this.dispose=function(){t.removeEventListener("webglcontextlost",He,!1),t.removeEventListener("webglcontextrestored",Ie,!1),t.removeEventListener("webglcontextcreationerror",pe,!1),U!==null&&U.dispose(),be.dispose(),ue.dispose(),K.dispose(),Oe.dispose(),Re.dispose(),C.dispose(),te.dispose(),B.dispose(),fe.dispose(),he.dispose(),J.dispose(),ne.dispose(),ne.removeEventListener("sessionstart",Dg),ne.removeEventListener("sessionend",kg),Kr.stop()};function He(S){S.preventDefault(),_u("WebGLRenderer: Context Lost."),F=!0}function Ie(){_u("WebGLRenderer: Context Restored."),F=!1;let S=Wt.autoReset,R=oe.enabled,G=oe.autoUpdate,O=oe.needsUpdate,N=oe.type;De(),Wt.autoReset=S,oe.enabled=R,oe.autoUpdate=G,oe.needsUpdate=O,oe.type=N}function pe(S){ke("WebGLRenderer: A WebGL context could not be created. Reason: ",S.statusMessage)}function Ve(S){let R=S.target;R.removeEventListener("dispose",Ve),zt(R)}function zt(S){vn(S),Re.remove(S)}function vn(S){let R=Re.get(S).programs;R!==void 0&&(R.forEach(function(G){J.releaseProgram(G)}),(S.isShaderMaterial||S.isNodeMaterial)&&J.releaseShaderCache(S))}this.renderBufferDirect=function(S,R,G,O,N,ce){R===null&&(R=Ua);let Le=N.isMesh&&N.matrixWorld.determinantAffine()<0,de=cM(S,R,G,O,N);le.setMaterial(O,Le);let ye=G.index,Ae=1;if(O.wireframe===!0){if(ye=B.getWireframeAttribute(G),ye===void 0)return;Ae=2}let Fe=G.drawRange,je=G.attributes.position,Ce=Fe.start*Ae,qe=(Fe.start+Fe.count)*Ae;ce!==null&&(Ce=Math.max(Ce,ce.start*Ae),qe=Math.min(qe,(ce.start+ce.count)*Ae)),ye!==null?(Ce=Math.max(Ce,0),qe=Math.min(qe,ye.count)):je!=null&&(Ce=Math.max(Ce,0),qe=Math.min(qe,je.count));let Ft=qe-Ce;if(Ft<0||Ft===1/0)return;fe.setup(N,O,de,G,ye);let xt,pt=$;if(ye!==null&&(xt=_.get(ye),pt=ae,pt.setIndex(xt)),N.isMesh)O.wireframe===!0?(le.setLineWidth(O.wireframeLinewidth*Qa()),pt.setMode(k.LINES)):pt.setMode(k.TRIANGLES);else if(N.isLine){let oa=O.linewidth;oa===void 0&&(oa=1),le.setLineWidth(oa*Qa()),N.isLineSegments?pt.setMode(k.LINES):N.isLineLoop?pt.setMode(k.LINE_LOOP):pt.setMode(k.LINE_STRIP)}else N.isPoints?pt.setMode(k.POINTS):N.isSprite&&pt.setMode(k.TRIANGLES);if(N.isBatchedMesh)if(Lt.get("WEBGL_multi_draw"))pt.renderMultiDraw(N._multiDrawStarts,N._multiDrawCounts,N._multiDrawCount);else{let oa=N._multiDrawStarts,we=N._multiDrawCounts,ma=N._multiDrawCount,lt=ye?_.get(ye).bytesPerElement:1,Yr=Re.get(O).currentProgram.getUniforms();for(let sa=0;sa<ma;sa++)Yr.setValue(k,"_gl_DrawID",sa),pt.render(oa[sa]/lt,we[sa])}else if(N.isInstancedMesh)pt.renderInstances(Ce,Ft,N.count);else if(G.isInstancedBufferGeometry){let oa=G._maxInstanceCount!==void 0?G._maxInstanceCount:1/0,we=Math.min(G.instanceCount,oa);pt.renderInstances(Ce,Ft,we)}else pt.render(Ce,Ft)};function Rg(S,R,G,O){H!==null&&S.isNodeMaterial&&H.setObject(O,S),kt===!0&&Y.setState(S,G,!1),S.transparent===!0&&S.side===di&&S.forceSinglePass===!1?(S.side=wa,S.needsUpdate=!0,Qs(S,R,O),S.side=Ur,S.needsUpdate=!0,Qs(S,R,O),S.side=di):Qs(S,R,O)}this.compile=function(S,R,G=null){G===null&&(G=S),H!==null&&H.renderStart(S,R,G),w=K.get(G),w.init(R),M.push(w),G.traverseVisible(function(N){N.isLight&&N.layers.test(R.layers)&&(w.pushLight(N),N.castShadow&&w.pushShadow(N))}),S!==G&&S.traverseVisible(function(N){N.isLight&&N.layers.test(R.layers)&&(w.pushLight(N),N.castShadow&&w.pushShadow(N))}),w.setupLights(),H!==null&&H.updateLights(w.state.lightsArray),Ja=this.localClippingEnabled,kt=Y.init(this.clippingPlanes,Ja),kt===!0&&Y.setGlobalState(this.clippingPlanes,R),H!==null&&oe.render(w.state.shadowsArray,G,R);let O=new Set;return S.traverse(function(N){if(!(N.isMesh||N.isPoints||N.isLine||N.isSprite))return;let ce=N.material;if(ce)if(Array.isArray(ce))for(let Le=0;Le<ce.length;Le++){let de=ce[Le];Rg(de,G,R,N),O.add(de)}else Rg(ce,G,R,N),O.add(ce)}),w=M.pop(),H!==null&&H.renderEnd(),O},this.compileAsync=function(S,R,G=null){let O=this.compile(S,R,G);return new Promise(N=>{function ce(){if(O.forEach(function(Le){let ye=Re.get(Le).currentProgram;(ye===void 0||ye.isReady())&&O.delete(Le)}),O.size===0){N(S);return}setTimeout(ce,10)}Lt.get("KHR_parallel_shader_compile")!==null?ce():setTimeout(ce,10)})};let Nh=null;function lM(S){Nh&&Nh(S)}function Dg(){Kr.stop()}function kg(){Kr.start()}let Kr=new D_;Kr.setAnimationLoop(lM),typeof self<"u"&&Kr.setContext(self),this.setAnimationLoop=function(S){Nh=S,ne.setAnimationLoop(S),S===null?Kr.stop():Kr.start()},ne.addEventListener("sessionstart",Dg),ne.addEventListener("sessionend",kg),this.render=function(S,R){if(R!==void 0&&R.isCamera!==!0){ke("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(F===!0)return;H!==null&&H.renderStart(S,R);let G=ne.enabled===!0&&ne.isPresenting===!0,O=U!==null&&(Q===null||G)&&U.begin(E,Q);if(S.matrixWorldAutoUpdate===!0&&S.updateMatrixWorld(),R.parent===null&&R.matrixWorldAutoUpdate===!0&&R.updateMatrixWorld(),ne.enabled===!0&&ne.isPresenting===!0&&(U===null||U.isCompositing()===!1)&&(ne.cameraAutoUpdate===!0&&ne.updateCamera(R),R=ne.getCamera()),S.isScene===!0&&S.onBeforeRender(E,S,R,Q),w=K.get(S,M.length),w.init(R),w.state.textureUnits=Oe.getTextureUnits(),M.push(w),Mt.multiplyMatrices(R.projectionMatrix,R.matrixWorldInverse),R.isArrayCamera?Qt.setFromArrayCamera(R):Je.setFromProjectionMatrix(Mt,fn,R.reversedDepth),Ja=this.localClippingEnabled,kt=Y.init(this.clippingPlanes,Ja),A=ue.get(S,y.length),A.init(),y.push(A),this.info.render.frame++,ne.enabled===!0&&ne.isPresenting===!0){let Le=E.xr.getDepthSensingMesh();Le!==null&&zh(Le,R,-1/0,E.sortObjects)}zh(S,R,0,E.sortObjects),A.finish(),H!==null&&H.updateLights(w.state.lightsArray),E.sortObjects===!0&&A.sort(ze,Nt),ja=ne.enabled===!1||ne.isPresenting===!1||ne.hasDepthSensing()===!1,ja&&be.addToRenderList(A,S),this.info.autoReset===!0&&this.info.reset(),kt===!0&&Y.beginShadows();let N=w.state.shadowsArray;if(oe.render(N,S,R),kt===!0&&Y.endShadows(),(O&&U.hasRenderPass())===!1){let Le=A.opaque,de=A.transmissive;if(w.setupLights(),R.isArrayCamera){let ye=R.cameras;if(de.length>0)for(let Ae=0,Fe=ye.length;Ae<Fe;Ae++){let je=ye[Ae];Ug(Le,de,S,je)}ja&&be.render(S);for(let Ae=0,Fe=ye.length;Ae<Fe;Ae++){let je=ye[Ae];Fg(A,S,je,je.viewport)}}else de.length>0&&Ug(Le,de,S,R),ja&&be.render(S),Fg(A,S,R)}Q!==null&&W===0&&(Oe.updateMultisampleRenderTarget(Q),Oe.updateRenderTargetMipmap(Q)),O&&U.end(E),S.isScene===!0&&S.onAfterRender(E,S,R),fe.resetDefaultState(),X=-1,ee=null,M.pop(),M.length>0?(w=M[M.length-1],Oe.setTextureUnits(w.state.textureUnits),kt===!0&&Y.setGlobalState(E.clippingPlanes,w.state.camera)):w=null,y.pop(),y.length>0?A=y[y.length-1]:A=null,H!==null&&H.renderEnd()};function zh(S,R,G,O){if(S.visible===!1)return;if(S.layers.test(R.layers)){if(S.isGroup)G=S.renderOrder;else if(S.isLOD)S.autoUpdate===!0&&S.update(R);else if(S.isLight)w.pushLight(S),S.castShadow&&w.pushShadow(S);else if(S.isSprite){let Le=R.isArrayCamera?Qt:Je;if(!S.frustumCulled||S.intersectsFrustum(Le)){O&&ea.setFromMatrixPosition(S.matrixWorld).applyMatrix4(Mt);let de=te.update(S),ye=S.material;ye.visible&&A.push(S,de,ye,G,ea.z,null,R)}}else if(S.isMesh||S.isLine||S.isPoints){let Le=R.isArrayCamera?Qt:Je;if(!S.frustumCulled||S.intersectsFrustum(Le)){let de=te.update(S),ye=S.material;if(O&&(S.boundingSphere!==void 0?(S.boundingSphere===null&&S.computeBoundingSphere(),ea.copy(S.boundingSphere.center)):(de.boundingSphere===null&&de.computeBoundingSphere(),ea.copy(de.boundingSphere.center)),ea.applyMatrix4(S.matrixWorld).applyMatrix4(Mt)),Array.isArray(ye)){let Ae=de.groups;for(let Fe=0,je=Ae.length;Fe<je;Fe++){let Ce=Ae[Fe],qe=ye[Ce.materialIndex];qe&&qe.visible&&A.push(S,de,qe,G,ea.z,Ce,R)}}else ye.visible&&A.push(S,de,ye,G,ea.z,null,R)}}}let ce=S.children;for(let Le=0,de=ce.length;Le<de;Le++)zh(ce[Le],R,G,O)}function Fg(S,R,G,O){let{opaque:N,transmissive:ce,transparent:Le}=S;w.setupLightsView(G),kt===!0&&Y.setGlobalState(E.clippingPlanes,G),O&&le.viewport(ve.copy(O)),N.length>0&&fc(N,R,G),ce.length>0&&fc(ce,R,G),Le.length>0&&fc(Le,R,G),le.buffers.depth.setTest(!0),le.buffers.depth.setMask(!0),le.buffers.color.setMask(!0),le.setPolygonOffset(!1)}function Ug(S,R,G,O){if((G.isScene===!0?G.overrideMaterial:null)!==null)return;if(w.state.transmissionRenderTarget[O.id]===void 0){let Ce=Lt.has("EXT_color_buffer_half_float")||Lt.has("EXT_color_buffer_float");w.state.transmissionRenderTarget[O.id]=new $a(1,1,{generateMipmaps:!0,type:Ce?Nn:Ya,minFilter:ko,samples:Math.max(4,wt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:tt.workingColorSpace})}let ce=w.state.transmissionRenderTarget[O.id],Le=O.viewport||ve;ce.setSize(Le.z*E.transmissionResolutionScale,Le.w*E.transmissionResolutionScale);let de=E.getRenderTarget(),ye=E.getActiveCubeFace(),Ae=E.getActiveMipmapLevel();E.setRenderTarget(ce),E.getClearColor(Z),ge=E.getClearAlpha(),ge<1&&E.setClearColor(16777215,.5),E.clear(),ja&&be.render(G);let Fe=E.toneMapping;E.toneMapping=fi;let je=O.viewport;if(O.viewport!==void 0&&(O.viewport=void 0),w.setupLightsView(O),kt===!0&&Y.setGlobalState(E.clippingPlanes,O),fc(S,G,O),Oe.updateMultisampleRenderTarget(ce),Oe.updateRenderTargetMipmap(ce),Lt.has("WEBGL_multisampled_render_to_texture")===!1){let Ce=!1;for(let qe=0,Ft=R.length;qe<Ft;qe++){let xt=R[qe],{object:pt,geometry:oa,material:we,group:ma}=xt;if(we.side===di&&pt.layers.test(O.layers)){let lt=we.side;we.side=wa,we.needsUpdate=!0,Bg(pt,G,O,oa,we,ma),we.side=lt,we.needsUpdate=!0,Ce=!0}}Ce===!0&&(Oe.updateMultisampleRenderTarget(ce),Oe.updateRenderTargetMipmap(ce))}E.setRenderTarget(de,ye,Ae),E.setClearColor(Z,ge),je!==void 0&&(O.viewport=je),E.toneMapping=Fe}function fc(S,R,G){let O=R.isScene===!0?R.overrideMaterial:null;for(let N=0,ce=S.length;N<ce;N++){let Le=S[N],{object:de,geometry:ye,group:Ae}=Le,Fe=Le.material;Fe.allowOverride===!0&&O!==null&&(Fe=O),de.layers.test(G.layers)&&Bg(de,R,G,ye,Fe,Ae)}}function Bg(S,R,G,O,N,ce){H!==null&&N.isNodeMaterial&&H.setObject(S,N),S.onBeforeRender(E,R,G,O,N,ce),S.modelViewMatrix.multiplyMatrices(G.matrixWorldInverse,S.matrixWorld),S.normalMatrix.getNormalMatrix(S.modelViewMatrix),N.onBeforeRender(E,R,G,O,S,ce),N.transparent===!0&&N.side===di&&N.forceSinglePass===!1?(N.side=wa,N.needsUpdate=!0,E.renderBufferDirect(G,R,O,N,S,ce),N.side=Ur,N.needsUpdate=!0,E.renderBufferDirect(G,R,O,N,S,ce),N.side=di):E.renderBufferDirect(G,R,O,N,S,ce),S.onAfterRender(E,R,G,O,N,ce)}function Og(S){let R=0;for(let G of S)G.texture!==null&&R++;return R}function Qs(S,R,G){R.isScene!==!0&&(R=Ua);let O=Re.get(S),N=w.state.lights,ce=w.state.shadowsArray,Le=N.state.version,de=J.getParameters(S,N.state,ce,R,G,w.state.lightProbeGridArray),ye=J.getProgramCacheKey(de),Ae=O.programs;O.environment=S.isMeshStandardMaterial||S.isMeshLambertMaterial||S.isMeshPhongMaterial?R.environment:null,O.fog=R.fog;let Fe=S.isMeshStandardMaterial||S.isMeshLambertMaterial&&!S.envMap||S.isMeshPhongMaterial&&!S.envMap;O.envMap=C.get(S.envMap||O.environment,Fe),O.envMapRotation=O.environment!==null&&S.envMap===null?R.environmentRotation:S.envMapRotation,Ae===void 0&&(S.addEventListener("dispose",Ve),Ae=new Map,O.programs=Ae,O.programVariants=new Map);let je=Ae.get(ye);if(je!==void 0){if(O.currentProgram===je&&O.lightsStateVersion===Le)return zg(S,de),je}else de.uniforms=J.getUniforms(S),H!==null&&S.isNodeMaterial&&H.build(S,G,de),S.onBeforeCompile(de,E),je=J.acquireProgram(de,ye),Ae.set(ye,je),O.uniforms=de.uniforms;let Ce=O.uniforms;return(!S.isShaderMaterial&&!S.isRawShaderMaterial||S.clipping===!0)&&(Ce.clippingPlanes=Y.uniform),zg(S,de),O.needsLights=fM(S),O.lightsStateVersion=Le,O.needsLights&&(Ce.ambientLightColor.value=N.state.ambient,Ce.sunLights.value=N.state.sun,Ce.sunLightShadows.value=N.state.sunShadow,Ce.directionalLights.value=N.state.directional,Ce.directionalLightShadows.value=N.state.directionalShadow,Ce.spotLights.value=N.state.spot,Ce.spotLightShadows.value=N.state.spotShadow,Ce.rectAreaLights.value=N.state.rectArea,Ce.ltc_1.value=N.state.rectAreaLTC1,Ce.ltc_2.value=N.state.rectAreaLTC2,Ce.pointLights.value=N.state.point,Ce.pointLightShadows.value=N.state.pointShadow,Ce.hemisphereLights.value=N.state.hemi,Ce.sunShadowMatrix.value=N.state.sunShadowMatrix,Ce.sunShadowCascade.value=N.state.sunShadowCascade,Ce.directionalShadowMatrix.value=N.state.directionalShadowMatrix,Ce.spotLightMatrix.value=N.state.spotLightMatrix,Ce.spotLightMap.value=N.state.spotLightMap,Ce.pointShadowMatrix.value=N.state.pointShadowMatrix),O.numLightProbeGrids=Og(w.state.lightProbeGridArray),O.currentProgram=je,O.uniformsList=null,je}function uM(S,R,G,O,N){let ce=Re.get(S),Le=ce.currentProgram.id+","+O+","+N,de=ce.programVariants.get(Le);return de===void 0?(de=Qs(S,R,G),ce.programVariants.set(Le,de)):(ce.currentProgram=de,ce.uniformsList=null,ce.outputColorSpace=O,ce.toneMapping=N),de}function Ng(S){if(S.uniformsList===null){let R=S.currentProgram.getUniforms();S.uniformsList=Fs.seqWithValue(R.seq,S.uniforms)}return S.uniformsList}function zg(S,R){let G=Re.get(S);G.outputColorSpace=R.outputColorSpace,G.batching=R.batching,G.batchingColor=R.batchingColor,G.instancing=R.instancing,G.instancingColor=R.instancingColor,G.instancingMorph=R.instancingMorph,G.skinning=R.skinning,G.morphTargets=R.morphTargets,G.morphNormals=R.morphNormals,G.morphColors=R.morphColors,G.morphTargetsCount=R.morphTargetsCount,G.numClippingPlanes=R.numClippingPlanes,G.numIntersection=R.numClipIntersection,G.vertexAlphas=R.vertexAlphas,G.vertexTangents=R.vertexTangents,G.toneMapping=R.toneMapping}function cM(S,R,G,O,N){R.isScene!==!0&&(R=Ua),Oe.resetTextureUnits();let ce=R.fog,Le=O.isMeshStandardMaterial||O.isMeshLambertMaterial||O.isMeshPhongMaterial?R.environment:null,de=Q===null?E.outputColorSpace:Q.isXRRenderTarget===!0?Q.texture.colorSpace:tt.workingColorSpace,ye=O.isMeshStandardMaterial||O.isMeshLambertMaterial&&!O.envMap||O.isMeshPhongMaterial&&!O.envMap,Ae=C.get(O.envMap||Le,ye),Fe=O.vertexColors===!0&&!!G.attributes.color&&G.attributes.color.itemSize===4,je=!!G.attributes.tangent&&(!!O.normalMap||O.anisotropy>0),Ce=!!G.morphAttributes.position,qe=!!G.morphAttributes.normal,Ft=!!G.morphAttributes.color,xt=fi;O.toneMapped&&(Q===null||Q.isXRRenderTarget===!0)&&(xt=E.toneMapping);let pt=G.morphAttributes.position||G.morphAttributes.normal||G.morphAttributes.color,oa=pt!==void 0?pt.length:0,we=Re.get(O),ma=w.state.lights;if(kt===!0&&(Ja===!0||S!==ee)){let vt=S===ee&&O.id===X;Y.setState(O,S,vt)}let lt=!1,Yr=!1;O.version===we.__version?we.needsLights&&we.lightsStateVersion!==ma.state.version||N.isBatchedMesh&&we.batching===!1||!N.isBatchedMesh&&we.batching===!0||N.isBatchedMesh&&we.batchingColor===!0&&N._colorsTexture===null||N.isBatchedMesh&&we.batchingColor===!1&&N._colorsTexture!==null||N.isInstancedMesh&&we.instancing===!1||!N.isInstancedMesh&&we.instancing===!0||N.isSkinnedMesh&&we.skinning===!1||!N.isSkinnedMesh&&we.skinning===!0||N.isInstancedMesh&&we.instancingColor===!0&&N.instanceColor===null||N.isInstancedMesh&&we.instancingColor===!1&&N.instanceColor!==null||N.isInstancedMesh&&we.instancingMorph===!0&&N.morphTexture===null||N.isInstancedMesh&&we.instancingMorph===!1&&N.morphTexture!==null||we.envMap!==Ae||O.fog===!0&&we.fog!==ce||we.numClippingPlanes!==void 0&&(we.numClippingPlanes!==Y.numPlanes||we.numIntersection!==Y.numIntersection)||we.vertexAlphas!==Fe||we.vertexTangents!==je||we.morphTargets!==Ce||we.morphNormals!==qe||we.morphColors!==Ft||we.morphTargetsCount!==oa||we.numLightProbeGrids!==Og(w.state.lightProbeGridArray)?lt=!0:(we.outputColorSpace!==de||we.toneMapping!==xt)&&(Yr=!0):(lt=!0,we.__version=O.version);let sa=we.currentProgram;(lt===!0||Yr===!0)&&(sa=Yr===!0?uM(O,R,N,de,xt):Qs(O,R,N),H&&O.isNodeMaterial&&H.onUpdateProgram(O,sa,we));let hc=!1,nr=!1,Zr=!1,rt=sa.getUniforms(),Zt=we.uniforms;if(le.useProgram(sa.program)&&(hc=!0,nr=!0,Zr=!0),O.id!==X&&(X=O.id,nr=!0),hc||ee!==S){le.buffers.depth.getReversed()&&S.reversedDepth!==!0&&(S._reversedDepth=!0,S.updateProjectionMatrix()),rt.setValue(k,"projectionMatrix",S.projectionMatrix),rt.setValue(k,"viewMatrix",S.matrixWorldInverse);let qt=rt.map.cameraPosition;qt!==void 0&&qt.setValue(k,yn.setFromMatrixPosition(S.matrixWorld)),wt.logarithmicDepthBuffer&&rt.setValue(k,"logDepthBufFC",2/(Math.log(S.far+1)/Math.LN2)),(O.isMeshPhongMaterial||O.isMeshToonMaterial||O.isMeshLambertMaterial||O.isMeshBasicMaterial||O.isMeshStandardMaterial||O.isShaderMaterial)&&rt.setValue(k,"isOrthographic",S.isOrthographicCamera===!0),ee!==S&&(ee=S,nr=!0,Zr=!0)}if(we.needsLights&&(ma.state.sunShadowMap.length>0&&rt.setValue(k,"sunShadowMap",ma.state.sunShadowMap,Oe),ma.state.directionalShadowMap.length>0&&rt.setValue(k,"directionalShadowMap",ma.state.directionalShadowMap,Oe),ma.state.spotShadowMap.length>0&&rt.setValue(k,"spotShadowMap",ma.state.spotShadowMap,Oe),ma.state.pointShadowMap.length>0&&rt.setValue(k,"pointShadowMap",ma.state.pointShadowMap,Oe)),N.isSkinnedMesh){rt.setOptional(k,N,"bindMatrix"),rt.setOptional(k,N,"bindMatrixInverse");let vt=N.skeleton;vt&&(vt.boneTexture===null&&vt.computeBoneTexture(),rt.setValue(k,"boneTexture",vt.boneTexture,Oe))}N.isBatchedMesh&&(rt.setOptional(k,N,"batchingTexture"),rt.setValue(k,"batchingTexture",N._matricesTexture,Oe),rt.setOptional(k,N,"batchingIdTexture"),rt.setValue(k,"batchingIdTexture",N._indirectTexture,Oe),rt.setOptional(k,N,"batchingColorTexture"),N._colorsTexture!==null&&rt.setValue(k,"batchingColorTexture",N._colorsTexture,Oe));let _n=G.morphAttributes;if((_n.position!==void 0||_n.normal!==void 0||_n.color!==void 0)&&T.update(N,G,sa),(nr||we.receiveShadow!==N.receiveShadow)&&(we.receiveShadow=N.receiveShadow,rt.setValue(k,"receiveShadow",N.receiveShadow)),(O.isMeshStandardMaterial||O.isMeshLambertMaterial||O.isMeshPhongMaterial)&&O.envMap===null&&R.environment!==null&&(Zt.envMapIntensity.value=R.environmentIntensity),Zt.dfgLUT!==void 0&&(Zt.dfgLUT.value=$1()),nr){if(rt.setValue(k,"toneMappingExposure",E.toneMappingExposure),we.needsLights&&dM(Zt,Zr),ce&&O.fog===!0&&re.refreshFogUniforms(Zt,ce),re.refreshMaterialUniforms(Zt,O,xe,Te,w.state.transmissionRenderTarget[S.id]),we.needsLights&&we.numLightProbeGrids>0){let vt=L,qt=0;for(let Wn of w.state.lightProbeGridArray)Wn.texture!==null&&(vt.textures[qt]=Wn.texture,vt.min[qt]=Wn.boundingBox.min,vt.max[qt]=Wn.boundingBox.max,vt.resolution[qt]=Wn.resolution,vt.intensity[qt]=Wn.intensity,qt++);for(let Wn in vt)vt[Wn].length=qt;Zt.probesSH.value=vt.textures,Zt.probesMin.value=vt.min,Zt.probesMax.value=vt.max,Zt.probesResolution.value=vt.resolution,Zt.probesIntensity.value=vt.intensity}Fs.upload(k,Ng(we),Zt,Oe)}if(O.isShaderMaterial&&O.uniformsNeedUpdate===!0&&(Fs.upload(k,Ng(we),Zt,Oe),O.uniformsNeedUpdate=!1),O.isSpriteMaterial&&rt.setValue(k,"center",N.center),rt.setValue(k,"modelViewMatrix",N.modelViewMatrix),rt.setValue(k,"normalMatrix",N.normalMatrix),rt.setValue(k,"modelMatrix",N.matrixWorld),O.uniformsGroups!==void 0){let vt=O.uniformsGroups;for(let qt=0,Wn=vt.length;qt<Wn;qt++){let Vg=vt[qt];he.update(Vg,sa),he.bind(Vg,sa)}}return sa}function dM(S,R){S.ambientLightColor.needsUpdate=R,S.sunLights.needsUpdate=R,S.sunLightShadows.needsUpdate=R,S.directionalLights.needsUpdate=R,S.directionalLightShadows.needsUpdate=R,S.pointLights.needsUpdate=R,S.pointLightShadows.needsUpdate=R,S.spotLights.needsUpdate=R,S.spotLightShadows.needsUpdate=R,S.rectAreaLights.needsUpdate=R,S.hemisphereLights.needsUpdate=R}function fM(S){return S.isMeshLambertMaterial||S.isMeshToonMaterial||S.isMeshPhongMaterial||S.isMeshStandardMaterial||S.isShadowMaterial||S.isShaderMaterial&&S.lights===!0}this.getActiveCubeFace=function(){return j},this.getActiveMipmapLevel=function(){return W},this.getRenderTarget=function(){return Q},this.setRenderTargetTextures=function(S,R,G){let O=Re.get(S);O.__autoAllocateDepthBuffer=S.resolveDepthBuffer===!1,O.__autoAllocateDepthBuffer===!1&&(O.__useRenderToTexture=!1),Re.get(S.texture).__webglTexture=R,Re.get(S.depthTexture).__webglTexture=O.__autoAllocateDepthBuffer?void 0:G,O.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(S,R){let G=Re.get(S);G.__webglFramebuffer=R,G.__useDefaultFramebuffer=R===void 0},this.setRenderTarget=function(S,R=0,G=0){Q=S,j=R,W=G;let O=null,N=!1,ce=!1;if(S){let de=Re.get(S);if(de.__useDefaultFramebuffer!==void 0){le.bindFramebuffer(k.FRAMEBUFFER,de.__webglFramebuffer),ve.copy(S.viewport),Se.copy(S.scissor),$e=S.scissorTest,le.viewport(ve),le.scissor(Se),le.setScissorTest($e),X=-1;return}else if(de.__webglFramebuffer===void 0)Oe.setupRenderTarget(S);else if(de.__hasExternalTextures)Oe.rebindTextures(S,Re.get(S.texture).__webglTexture,Re.get(S.depthTexture).__webglTexture);else if(S.depthBuffer){let Fe=S.depthTexture;if(de.__boundDepthTexture!==Fe){if(Fe!==null&&Re.has(Fe)&&(S.width!==Fe.image.width||S.height!==Fe.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Oe.setupDepthRenderbuffer(S)}}let ye=S.texture;(ye.isData3DTexture||ye.isDataArrayTexture||ye.isCompressedArrayTexture)&&(ce=!0);let Ae=Re.get(S).__webglFramebuffer;S.isWebGLCubeRenderTarget?(Array.isArray(Ae[R])?O=Ae[R][G]:O=Ae[R],N=!0):S.samples>0&&Oe.useMultisampledRTT(S)===!1?O=Re.get(S).__webglMultisampledFramebuffer:Array.isArray(Ae)?O=Ae[G]:O=Ae,ve.copy(S.viewport),Se.copy(S.scissor),$e=S.scissorTest}else ve.copy(Pe).multiplyScalar(xe).round(),Se.copy(ft).multiplyScalar(xe).round(),$e=bt;if(G!==0&&(O=D),le.bindFramebuffer(k.FRAMEBUFFER,O)&&le.drawBuffers(S,O),le.viewport(ve),le.scissor(Se),le.setScissorTest($e),N){let de=Re.get(S.texture);k.framebufferTexture2D(k.FRAMEBUFFER,k.COLOR_ATTACHMENT0,k.TEXTURE_CUBE_MAP_POSITIVE_X+R,de.__webglTexture,G)}else if(ce){let de=R;for(let ye=0;ye<S.textures.length;ye++){let Ae=Re.get(S.textures[ye]);k.framebufferTextureLayer(k.FRAMEBUFFER,k.COLOR_ATTACHMENT0+ye,Ae.__webglTexture,G,de)}}else if(S!==null&&G!==0){let de=Re.get(S.texture);k.framebufferTexture2D(k.FRAMEBUFFER,k.COLOR_ATTACHMENT0,k.TEXTURE_2D,de.__webglTexture,G)}X=-1};function Hg(S){let R=Re.get(S);return(R.__readFormat!==S.format||R.__readType!==S.type)&&(R.__readFormat=S.format,R.__readType=S.type,R.__formatReadable=wt.textureFormatReadable(S.format),R.__typeReadable=wt.textureTypeReadable(S.type)),R}this.readRenderTargetPixels=function(S,R,G,O,N,ce,Le,de=0){if(!(S&&S.isWebGLRenderTarget)){ke("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ye=Re.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&Le!==void 0&&(ye=ye[Le]),Array.isArray(ye)&&(ye=ye[0]),ye){let Ae=le.getBoundFramebuffer(k.READ_FRAMEBUFFER);le.bindFramebuffer(k.READ_FRAMEBUFFER,ye);try{let Fe=S.textures[de],je=Fe.format,Ce=Fe.type;S.textures.length>1&&k.readBuffer(k.COLOR_ATTACHMENT0+de);let qe=Hg(Fe);if(qe.__formatReadable===!1){ke("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(qe.__typeReadable===!1){ke("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}R>=0&&R<=S.width-O&&G>=0&&G<=S.height-N&&k.readPixels(R,G,O,N,ie.convert(je),ie.convert(Ce),ce)}finally{le.bindFramebuffer(k.READ_FRAMEBUFFER,Ae)}}},this.readRenderTargetPixelsAsync=async function(S,R,G,O,N,ce,Le,de=0){if(!(S&&S.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ye=Re.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&Le!==void 0&&(ye=ye[Le]),Array.isArray(ye)&&(ye=ye[0]),ye)if(R>=0&&R<=S.width-O&&G>=0&&G<=S.height-N){let Ae=le.getBoundFramebuffer(k.READ_FRAMEBUFFER);le.bindFramebuffer(k.READ_FRAMEBUFFER,ye);let Fe=S.textures[de],je=Fe.format,Ce=Fe.type;S.textures.length>1&&k.readBuffer(k.COLOR_ATTACHMENT0+de);let qe=Hg(Fe);if(qe.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(qe.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Ft=k.createBuffer();k.bindBuffer(k.PIXEL_PACK_BUFFER,Ft),k.bufferData(k.PIXEL_PACK_BUFFER,ce.byteLength,k.STREAM_READ),k.readPixels(R,G,O,N,ie.convert(je),ie.convert(Ce),0),k.bindBuffer(k.PIXEL_PACK_BUFFER,null),le.bindFramebuffer(k.READ_FRAMEBUFFER,Ae);let xt=k.fenceSync(k.SYNC_GPU_COMMANDS_COMPLETE,0);return k.flush(),await o_(k,xt,4),k.bindBuffer(k.PIXEL_PACK_BUFFER,Ft),k.getBufferSubData(k.PIXEL_PACK_BUFFER,0,ce),k.bindBuffer(k.PIXEL_PACK_BUFFER,null),k.deleteBuffer(Ft),k.deleteSync(xt),ce}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(S,R=null,G=0){let O=Math.pow(2,-G),N=Math.floor(S.image.width*O),ce=Math.floor(S.image.height*O),Le=R!==null?R.x:0,de=R!==null?R.y:0;Oe.setTexture2D(S,0),le.activeTexture(k.TEXTURE0),k.copyTexSubImage2D(k.TEXTURE_2D,G,0,0,Le,de,N,ce),le.unbindTexture()},this.copyTextureToTexture=function(S,R,G=null,O=null,N=0,ce=0){let Le,de,ye,Ae,Fe,je,Ce,qe,Ft,xt=S.isCompressedTexture?S.mipmaps[ce]:S.image;if(G!==null)Le=G.max.x-G.min.x,de=G.max.y-G.min.y,ye=G.isBox3?G.max.z-G.min.z:1,Ae=G.min.x,Fe=G.min.y,je=G.isBox3?G.min.z:0;else{let rt=Math.pow(2,-N);Le=Math.floor(S.width*rt),de=Math.floor(S.height*rt),S.isDataArrayTexture?ye=xt.depth:S.isData3DTexture?ye=Math.floor(xt.depth*rt):ye=1,Ae=0,Fe=0,je=0}O!==null?(Ce=O.x,qe=O.y,Ft=O.z):(Ce=0,qe=0,Ft=0);let pt=ie.convert(R.format),oa=ie.convert(R.type),we;R.isData3DTexture?(Oe.setTexture3D(R,0),we=k.TEXTURE_3D):R.isDataArrayTexture||R.isCompressedArrayTexture?(Oe.setTexture2DArray(R,0),we=k.TEXTURE_2D_ARRAY):(Oe.setTexture2D(R,0),we=k.TEXTURE_2D),le.activeTexture(k.TEXTURE0),le.pixelStorei(k.UNPACK_FLIP_Y_WEBGL,R.flipY),le.pixelStorei(k.UNPACK_PREMULTIPLY_ALPHA_WEBGL,R.premultiplyAlpha),le.pixelStorei(k.UNPACK_ALIGNMENT,R.unpackAlignment);let ma=le.getParameter(k.UNPACK_ROW_LENGTH),lt=le.getParameter(k.UNPACK_IMAGE_HEIGHT),Yr=le.getParameter(k.UNPACK_SKIP_PIXELS),sa=le.getParameter(k.UNPACK_SKIP_ROWS),hc=le.getParameter(k.UNPACK_SKIP_IMAGES);le.pixelStorei(k.UNPACK_ROW_LENGTH,xt.width),le.pixelStorei(k.UNPACK_IMAGE_HEIGHT,xt.height),le.pixelStorei(k.UNPACK_SKIP_PIXELS,Ae),le.pixelStorei(k.UNPACK_SKIP_ROWS,Fe),le.pixelStorei(k.UNPACK_SKIP_IMAGES,je);let nr=S.isDataArrayTexture||S.isData3DTexture,Zr=R.isDataArrayTexture||R.isData3DTexture;if(S.isDepthTexture){let rt=Re.get(S),Zt=Re.get(R),_n=Re.get(rt.__renderTarget),vt=Re.get(Zt.__renderTarget);le.bindFramebuffer(k.READ_FRAMEBUFFER,_n.__webglFramebuffer),le.bindFramebuffer(k.DRAW_FRAMEBUFFER,vt.__webglFramebuffer);for(let qt=0;qt<ye;qt++)nr&&(k.framebufferTextureLayer(k.READ_FRAMEBUFFER,k.COLOR_ATTACHMENT0,Re.get(S).__webglTexture,N,je+qt),k.framebufferTextureLayer(k.DRAW_FRAMEBUFFER,k.COLOR_ATTACHMENT0,Re.get(R).__webglTexture,ce,Ft+qt)),k.blitFramebuffer(Ae,Fe,Ae+Le,Fe+de,Ce,qe,Ce+Le,qe+de,k.DEPTH_BUFFER_BIT,k.NEAREST);le.bindFramebuffer(k.READ_FRAMEBUFFER,null),le.bindFramebuffer(k.DRAW_FRAMEBUFFER,null)}else if(N!==0||S.isRenderTargetTexture||Re.has(S)){let rt=Re.get(S),Zt=Re.get(R);le.bindFramebuffer(k.READ_FRAMEBUFFER,V),le.bindFramebuffer(k.DRAW_FRAMEBUFFER,q);for(let _n=0;_n<ye;_n++)nr?k.framebufferTextureLayer(k.READ_FRAMEBUFFER,k.COLOR_ATTACHMENT0,rt.__webglTexture,N,je+_n):k.framebufferTexture2D(k.READ_FRAMEBUFFER,k.COLOR_ATTACHMENT0,k.TEXTURE_2D,rt.__webglTexture,N),Zr?k.framebufferTextureLayer(k.DRAW_FRAMEBUFFER,k.COLOR_ATTACHMENT0,Zt.__webglTexture,ce,Ft+_n):k.framebufferTexture2D(k.DRAW_FRAMEBUFFER,k.COLOR_ATTACHMENT0,k.TEXTURE_2D,Zt.__webglTexture,ce),N!==0?k.blitFramebuffer(Ae,Fe,Ae+Le,Fe+de,Ce,qe,Ce+Le,qe+de,k.COLOR_BUFFER_BIT,k.NEAREST):Zr?k.copyTexSubImage3D(we,ce,Ce,qe,Ft+_n,Ae,Fe,Le,de):k.copyTexSubImage2D(we,ce,Ce,qe,Ae,Fe,Le,de);le.bindFramebuffer(k.READ_FRAMEBUFFER,null),le.bindFramebuffer(k.DRAW_FRAMEBUFFER,null)}else Zr?S.isDataTexture||S.isData3DTexture?k.texSubImage3D(we,ce,Ce,qe,Ft,Le,de,ye,pt,oa,xt.data):R.isCompressedArrayTexture?k.compressedTexSubImage3D(we,ce,Ce,qe,Ft,xt.width,xt.height,ye,pt,xt.data):k.texSubImage3D(we,ce,Ce,qe,Ft,Le,de,ye,pt,oa,xt):S.isDataTexture?k.texSubImage2D(k.TEXTURE_2D,ce,Ce,qe,Le,de,pt,oa,xt.data):S.isCompressedTexture?k.compressedTexSubImage2D(k.TEXTURE_2D,ce,Ce,qe,xt.width,xt.height,pt,xt.data):k.texSubImage2D(k.TEXTURE_2D,ce,Ce,qe,Le,de,pt,oa,xt);le.pixelStorei(k.UNPACK_ROW_LENGTH,ma),le.pixelStorei(k.UNPACK_IMAGE_HEIGHT,lt),le.pixelStorei(k.UNPACK_SKIP_PIXELS,Yr),le.pixelStorei(k.UNPACK_SKIP_ROWS,sa),le.pixelStorei(k.UNPACK_SKIP_IMAGES,hc),ce===0&&R.generateMipmaps===!0&&R.mipmapsAutoUpdate===!0&&k.generateMipmap(we),le.unbindTexture()},this.initRenderTarget=function(S){Re.get(S).__webglFramebuffer===void 0&&Oe.setupRenderTarget(S)},this.initTexture=function(S){S.isCubeTexture?Oe.setTextureCube(S,0):S.isData3DTexture?Oe.setTexture3D(S,0):S.isDataArrayTexture||S.isCompressedArrayTexture?Oe.setTexture2DArray(S,0):Oe.setTexture2D(S,0),le.unbindTexture()},this.resetState=function(){j=0,W=0,Q=null,le.reset(),fe.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return fn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=tt._getDrawingBufferColorSpace(e),t.unpackColorSpace=tt._getUnpackColorSpace()}};function Os(a){return String(Number(a.toPrecision(7)))}function Jm(a){let e=a.match(/(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\S/gi)??[],t=s=>e[0]===s&&e.shift();function n(){if(t("-"))return-n();if(!t("("))return Number(e.shift());let s=r();return t(")")?s:Number.NaN}function i(){let s=n();for(;;)if(t("*"))s*=n();else if(t("/"))s/=n();else return s}function r(){let s=i();for(;;)if(t("+"))s+=i();else if(t("-"))s-=i();else return s}let o=r();return e.length===0&&Number.isFinite(o)?o:void 0}function zr(a){let e=Jm(a);if(e===void 0)throw new Error(`\u201C${a}\u201D is not a number. Type one such as 2.5, or a sum such as 3 * 4.`);return e}var W_="ZYX";function q_(a){let{x:e,y:t,z:n}=new Bn().setFromQuaternion(new Rt(...a).normalize(),W_);return[e,t,n].map(i=>Number(Dt.radToDeg(i).toFixed(3))+0)}function jm(a){let e=a.map(Dt.degToRad),{x:t,y:n,z:i,w:r}=new Rt().setFromEuler(new Bn(...e,W_));return[t,n,i,r]}function X_(a,e){return[1,-1].some(t=>a.every((n,i)=>Math.abs(n-t*(e[i]??0))<1e-6))}function Qm(a){let e=So(),t=ot(null),n=Ne(void 0),i=Ne(!1),r=ot(!1);function o(g){n.value=g,r.current=!0}async function s(){let g=n.peek();g===void 0||!r.current||(r.current=!1,i.value=!await e(()=>g!==a.value&&a.commit(g)),!i.peek()&&n.peek()===g&&(n.value=void 0))}function l(){n.value=void 0,r.current=i.value=!1,e(()=>{})}let u=ot(s);u.current=s,Tt(()=>()=>{u.current()},[]);let c=n.value??a.value??"",f=t.current,h=f?.selectionStart===0&&f.selectionEnd===f.value.length;return Tt(()=>{h&&n.peek()===void 0&&f===document.activeElement&&f.select()},[c]),{attributes:{ref:t,value:c,readOnly:a.disabled,spellcheck:!1,placeholder:a.value===void 0?"Mixed":a.placeholder,"aria-label":a.label,"aria-invalid":i.value,"data-unchanged":n.value===void 0?"":void 0,onInput:g=>o(g.target.value),onBlur:s,onKeyDown(g){g.key==="Enter"&&!g.shiftKey&&!g.isComposing?(t.current instanceof HTMLTextAreaElement&&g.preventDefault(),t.current?.select(),s()):g.key==="Escape"&&n.value!==void 0&&(g.preventDefault(),l())}},type:o,send:s,cancel:l}}function gi(a){return a.value?.includes(`
`)?p(Z1,{...a}):p(Y1,{...a})}function Y1(a){let{attributes:e}=Qm(a);return p("input",{class:yt("field",a.class),...e})}function Z1(a){let{attributes:e}=Qm(a),t=Math.min(8,e.value.split(`
`).length);return p("textarea",{class:yt("field",a.class),rows:t,title:"Shift+Enter adds a line",...e})}var J1=3;function xi(a){let{attributes:e,type:t,send:n,cancel:i}=Qm(a),r=ot(void 0),[o,s]=a.limits??[-1/0,1/0],l=a.step??(a.bar&&!a.integer?(s-o)/20:1),u=e.value===""?Number.NaN:Number(e.value),c=!a.disabled&&Math.abs(u)<=Number.MAX_SAFE_INTEGER;function f(I){let L=a.integer?String(Math.round(I)):Os(Number(I.toFixed(6)));return t(L),Number(L)}let h=I=>I.shiftKey?10:I.altKey?.1:1;function d(I){let L=I.target;I.button!==0||!c||L===document.activeElement||(I.preventDefault(),document.activeElement instanceof HTMLElement&&document.activeElement.blur(),L.setPointerCapture(I.pointerId),r.current={x:I.clientX,value:u,moved:!1})}function g(I){let L=Math.round(I.clientX-(r.current?.x??0));if(!r.current||!r.current.moved&&Math.abs(L)<J1)return;let A=ti(r.current.value+L*l*h(I)/10,o,s);r.current={x:r.current.x+L,value:A,moved:!0};let w=f(A);a.onScrub?.(w)}async function v(I){let L=r.current;r.current=void 0,L?.moved?(await n(),a.onScrub?.(void 0)):L&&I.target.focus()}function m(){r.current=void 0,i(),a.onScrub?.(void 0)}function x(I){let L={ArrowUp:1,ArrowDown:-1}[I.key];if(!L||!c)return e.onKeyDown(I);I.preventDefault(),f(ti(u+L*l*h(I),o,s))}let b=a.bar?`${ti((u-o)/(s-o)||0,0,1)*100}%`:void 0;return p("input",{...e,onPointerDown:d,onPointerMove:g,onPointerUp:v,onPointerCancel:m,onKeyDown:x,class:yt("field number",a.axis!==void 0&&`axis-${a.axis}`,c&&"scrubs"),style:{"--fill":b},onFocus:I=>I.currentTarget.select(),onKeyUp:I=>(I.key==="ArrowUp"||I.key==="ArrowDown")&&n()})}function Bo({label:a,value:e,disabled:t,commit:n}){let i=So(),r=Ne(void 0),o=r.value??e;return p("input",{type:"checkbox","aria-label":a,checked:o??!1,indeterminate:o===void 0,disabled:t,onChange:async()=>{r.value=!o,await i(()=>n(!o)),r.value=void 0}})}function ah({label:a,value:e,options:t,disabled:n,commit:i}){let r=So(),o=Ne(void 0);return p("select",{class:"field","aria-label":a,disabled:n,value:o.value??e??"",onChange:async s=>{let l=s.currentTarget.value;o.value=l,await r(()=>i(l)),o.value=void 0},children:[e===void 0&&p("option",{value:"",disabled:!0,children:"Mixed"}),t.map(({name:s,disabled:l})=>p("option",{value:s,disabled:l,children:s},s))]})}function Yi(a,e,t){return a.send({op:"set",at:a.at,text:()=>e,value:t})}function Oo(a,e,t,n){return a.send({op:"splice",at:a.at,index:e,remove:t,insert:n})}function Hn(a,e,t){let n=a.values.map(i=>Pn(i)[e]);return{...a,name:t?`${a.name} ${t}`:a.name,values:n,at:[...a.at,e]}}function ht(a,e){let[t,...n]=a.map(e);return n.every(i=>i===t)?t:void 0}function nh(a,...e){let t=ht(a.values,n=>n.kind);return e.includes(t)?a:void 0}function ih(a){return a.kind!=="struct"?!1:a.fields.map(e=>`${e.name} ${e.value.kind}`).join()==="secs int,nanos int"}function j1(a){let[e,t=""]=Pn(a).map(Ot);return`${e}.${t.padStart(9,"0")}`.replace(/\.?0*$/,"")}function $_({slot:a}){function e(t){let n=zr(t);if(n<0)throw new Error("A duration cannot be negative.");let[i,r]=n.toFixed(9).split("."),o=(l,u)=>({name:l,value:{kind:"int",text:u,min:"0",max:u}}),s={kind:"struct",fields:[o("secs",i??""),o("nanos",String(Number(r)))]};return Yi(a,Ot(s),s)}return p(We,{children:[p(xi,{label:a.name,disabled:a.disabled,step:.1,limits:[0,1/0],value:ht(a.values,j1),commit:e}),p("span",{class:"muted",children:"s"})]})}var Ku=["X","Y","Z","W"];function rh({label:a,values:e,disabled:t,commit:n,onScrub:i}){let r=ot([]),o=r.current,s=c=>o.find(f=>X_(jm(f),c))??q_(c),l=(c,f,h)=>s(c).with(f,h),u=(c,f)=>h=>jm(l(h,c,f));return[0,1,2].map(c=>p(xi,{label:`${a} ${Ku[c]}`,axis:c,step:5,disabled:t,value:ht(e,f=>String(s(f)[c])),onScrub:f=>i?.(f===void 0?void 0:u(c,f)),commit:f=>{let h=zr(f);return r.current=e.map(d=>l(d,c,h)),n(u(c,h))}},c))}var Q1=["bool","int","float","string","char","actor","object","class"];function eg(a){return a.kind!=="struct"||!Cp(a.fields)||a.fields.length>3?!1:a.fields.every(e=>Q1.includes(e.value.kind))}function Ns({slot:a,axis:e}){let{name:t,disabled:n}=a,i=o=>Yi(a,Ot(o),o),[r]=a.values;if(!nh(a,r.kind))return p(oh,{slot:a});switch(r.kind){case"bool":{let o=ht(a.values,s=>Ot(s)==="true");return p(Bo,{label:t,disabled:n,value:o,commit:s=>i({...r,text:String(s)})})}case"int":case"float":{let o=r.kind==="int",s=a.range??(o?[Number(r.min),Number(r.max)]:void 0),l=ht(a.values,f=>Ot(f).replace(/\.0$/,"")),u=f=>Number.isNaN(Number(f))?String(Jm(f)??f):f;return p(xi,{label:t,disabled:n,value:l,integer:o,limits:s,axis:e,commit:f=>i({...r,text:u(f)}),bar:!!a.range})}case"string":case"char":{let o=ht(a.values,s=>s.value);return p(gi,{label:t,disabled:n,value:o,commit:s=>i({...r,value:s})})}case"vector":return r.items.map((o,s)=>p(Ns,{slot:Hn(a,s,Ku[s]??""),axis:s},s));case"rotation":return p(rh,{label:t,disabled:n,values:a.values.map(({value:o})=>o),commit:o=>{let s=l=>({...r,value:o((l?.kind==="rotation"?l:r).value)});return a.send({op:"set",at:a.at,text:l=>Ot(s(l)),value:s()})}});case"option":return p(eT,{slot:a});case"enum":return p(tT,{slot:a});case"struct":return a.values.every(ih)?p($_,{slot:a}):a.values.every(eg)?r.fields.map(({name:o},s)=>p(Ns,{slot:Hn(a,s,o)},o)):p("span",{class:"grow muted",children:ht(a.values,Ot)??"Mixed"});case"list":case"map":return p(aT,{slot:a});case"actor":{let{values:o}=a;return p(eu,{label:t,disabled:n,value:ht(o,({target:s})=>s?.name??null),dead:r.dead,choices:()=>es(r.class),commit:s=>i({...r,target:s??void 0,dead:!1}),follow:()=>r.target&&nt([{actor:r.target.id}])})}case"object":case"class":{let{target:o}=r,s=r.kind==="object",l=s||xa.value.archetypes.some(({name:u})=>u===o);return p(eu,{label:t,disabled:n,value:ht(a.values,u=>u.target??null),dead:s&&r.dead,choices:()=>s?hy(r.class):py(),commit:u=>i({...r,target:u??void 0}),follow:o&&l?()=>nt([s?{object:o}:{archetype:o}]):void 0})}case"opaque":return p(oh,{slot:a})}}function oh({slot:a}){let e=ht(a.values,Ot);return p(gi,{class:"mono",label:a.name,disabled:a.disabled,value:e,commit:t=>Yi(a,t)})}function eT({slot:a}){let[e]=a.values,t=ht(a.values,({some:r})=>r!==void 0),n=a.values.find(r=>r.template!==void 0)?.template;if(!t&&n===void 0)return p(oh,{slot:a});function i(r){if(!r)return Yi(a,"None",{...e,some:void 0});let o=s=>s?.kind==="option"&&s.some?Ot(s):`Some(${n})`;return a.send({op:"set",at:a.at,text:o})}return p(We,{children:[p(Bo,{label:`${a.name} is set`,value:t,disabled:a.disabled,commit:i}),t?p(Ns,{slot:Hn(a,0,"")}):p("span",{class:"muted",children:t===!1?"None":"Mixed"})]})}function tT({slot:a}){let[e]=a.values;function t(i){let r=e.variants.find(({name:o})=>o===i)?.template??i;return Yi(a,r,r===i?{...e,variant:i,fields:[]}:void 0)}let n=ht(a.values,({variant:i})=>i);return p(ah,{label:a.name,disabled:a.disabled,value:n,options:e.variants,commit:t})}function aT({slot:a}){let[e]=a.values,t=ht(a.values,i=>i.length),{template:n}=e;return n===void 0?p(oh,{slot:a}):p(We,{children:[p("span",{class:"grow muted",children:t===void 0?"Mixed lengths":It(t,"item")}),!a.disabled&&t!==void 0&&p(Tn,{icon:ya,label:`Add to ${a.name}`,run:()=>Oo(a,e.kind==="map"?2*t:t,0,[n].flat())})]})}var nT=8;function Zi({slot:a,items:e=[],...t}){let n=K_(a,(t.depth??0)+1),i=Ne(n.length<=nT&&a.values[0].kind!=="opaque"),r=i.value,o=n.length>0?{name:a.name,open:r,toggle:()=>i.value=!r}:void 0;return p(We,{children:[p(An,{...t,fold:o,menu:()=>[e,iT(a)],children:p(Ns,{slot:a})}),r&&n]})}function iT(a){let e=Ot(a.values[0]),t="Write the value as in a level file.",n=i=>Yi(a,i);return[{label:"Copy value",icon:co,run:()=>Ke(navigator.clipboard.writeText(e))},{label:"Edit as text\u2026",icon:pr,disabled:a.disabled,run:()=>ki({title:`Edit ${a.name}`,label:"Value",initial:e,help:t,action:"Set",submit:n})}]}function K_(a,e){let[t]=a.values,n=ht(a.values,o=>[o.kind,o.kind==="enum"&&o.variant,Pn(o).length].join());if(n===void 0||eg(t)||ih(t))return[];if(t.kind==="option")return t.some?K_(Hn(a,0,""),e):[];if("fields"in t){let o=t.kind==="opaque"?{...a,disabled:!0}:a;return t.fields.map(({name:s},l)=>p(Zi,{label:Ea(s),depth:e,slot:Hn(o,l,s)},`${n} ${s}`))}if(!nh(a,"list","map")||!("length"in t))return[];let i=t.kind==="list"?t.items.map((o,s)=>rT(a,s,t.items.length,e)):t.entries.map((o,s)=>oT(a,s,e)),r=t.length-i.length;return r>0?[...i,p("p",{class:"note",children:`${It(r,"more item")} not shown`},"more")]:i}function Y_(a,e,t){return!a.disabled&&p(Tn,{class:"on-hover",icon:Ha,label:`Remove ${e}`,run:t})}function rT(a,e,t,n){let i=Hn(a,e,String(e)),r=(...f)=>f.map(h=>Ot(Hn(a,h,"").values[0])),o=a.disabled||a.values.length>1,s=f=>Ke(Oo(a,f,2,r(f+1,f))),l=()=>Oo(a,e,1,[]),u=[{label:"Move up",icon:pl,disabled:o||e===0,run:()=>s(e-1)},{label:"Move down",icon:so,disabled:o||e===t-1,run:()=>s(e)},{label:"Duplicate",icon:uo,disabled:o,run:()=>Ke(Oo(a,e,0,r(e)))},{label:"Remove",icon:Ta,disabled:a.disabled,run:()=>Ke(l())}],c=Y_(a,i.name,l);return p(Zi,{label:String(e),depth:n,slot:i,items:u,action:c},e)}function oT(a,e,t){let n={...Hn(a,2*e,`key ${e}`),range:void 0},i=Hn(a,2*e+1,`value ${e}`),r=Y_(a,n.name,()=>Oo(a,2*e,2,[]));return Pn(n.values[0]).length>0?[p(Zi,{label:`Key ${e}`,slot:n,depth:t,action:r},n.name),p(Zi,{label:`Value ${e}`,depth:t,slot:i},i.name)]:p(Zi,{label:p(Ns,{slot:n}),depth:t,slot:i,action:r},e)}function Z_(){return fl.value?p(sT,{request:fl.value}):null}function sT({request:a}){let e=Ne({}),t=(i,r)=>e.value[i]??r,n=()=>a.spawn(Object.fromEntries(a.required.map(({path:i,value:r})=>[i,Ot(t(i,r))])));return p(cn,{title:`Place ${a.class}`,buttons:[{label:"Place",kind:"primary",run:n}],onClose:()=>fl.value=void 0,children:[p("p",{class:"muted",children:"It cannot be spawned without these values."}),p("div",{children:a.required.map(({path:i,name:r,docs:o,type:s,range:l,value:u})=>{let c={name:i,values:[t(i,u)],at:[],range:l,disabled:!1,send:async f=>{e.value={...e.value,[i]:Ip(t(i,u),f)}}};return p("div",{children:[p(Zi,{slot:c,label:Ea(r),docs:`${i}: ${s}`}),o&&p("p",{class:"field-docs",children:o})]},i)})})]})}var tg=Ht("details.closed",[]);function zs({title:a,detail:e,docs:t,forceOpen:n,actions:i,children:r}){let o=n||!tg.value.includes(a);return p("section",{class:"section","aria-label":a,children:[p("header",{children:[p("button",{type:"button",class:"row",title:t,"aria-expanded":o,onClick:()=>tg.value=[...wn(tg.value,a)],children:[p(yr,{open:o}),p("strong",{children:a}),p("span",{class:"detail",children:e})]}),i]}),o&&p("div",{class:"section-body",children:r})]})}function Ji(a){let e=Ue.peek(),t=a===la.peek()?mt.peek():[];return async(n,i)=>{let r=t.slice(Kn).flatMap(u=>"actor"in u?[u.actor]:[]),o=r.length>0?[...a,...await dr(r,e)]:a,s=o.flatMap(i);if(s.length===0)return;let l=o.every(({actor:u})=>u)?"actor":"item";await Ut(`${n} ${o.length===1?o[0]?.name:It(o.length,l)}`,s,e),await cr.settled()}}var J_={"Of its class":void 0,Unlimited:"unlimited",Seconds:10};function lT({lifeSpan:a}){return a===void 0?"Of its class":a==="unlimited"?"Unlimited":"Seconds"}function j_({all:a,disabled:e}){let t=Ji(a),n=a.map(({actor:c})=>c),i=e||!at.value,r=[...new Set(n.flatMap(c=>c.tags))],o=(c,f)=>t(f?"Tag":"Untag",({actor:h})=>h.tags.includes(c)===f?[]:{op:"tag",actor:h.id,tag:c,on:f}),s=c=>t("Set the life span of",({actor:f})=>({op:"life_span",actor:f.id,seconds:c}));function l(c,f,h,d){let g=(m,x)=>f==="parent"?{op:"attach",actor:m.id,parent:x,destroyWithParent:m.destroyWithParent}:{op:f,actor:m.id,to:x},v=n[0]?.[f];return p(An,{label:c,docs:h,children:p(eu,{label:c,disabled:d,value:ht(n,m=>m[f]?.name??null),choices:()=>es(),commit:m=>t(`Set the ${f} of`,({actor:x})=>g(x,m?.id)),follow:()=>v&&nt([{actor:v.id}])})})}let u=ht(n,lT);return p(zs,{title:"Actor",children:[p(An,{label:"Tags",children:p("div",{class:"tags",children:[r.map(c=>p("span",{class:yt("chip",!n.every(f=>f.tags.includes(c))&&"partial"),children:[p("span",{class:"grow",children:c}),!e&&p(Tn,{icon:Ha,label:`Remove the tag ${c}`,run:()=>o(c,!1)})]},c)),!e&&p(gi,{label:"Add a tag",placeholder:"Add a tag",value:"",commit:c=>o(c.trim(),!0)}),e&&r.length===0&&p("span",{class:"muted",children:"None"})]})}),an.value==="editor"&&p(An,{label:"Folder",docs:"A path such as props/trees. Folders only group actors in the outliner.",children:p(gi,{label:"Folder",placeholder:"None",disabled:i,value:ht(n,c=>c.folder),commit:c=>t("Change the folder of",({actor:f})=>({op:"folder",actor:f.id,folder:c}))})}),l("Parent","parent","The actor that it is attached to, and moves with.",e),n.every(c=>c.parent)&&p(An,{label:"Ends with it",depth:1,docs:"It is destroyed when its parent is.",children:p(Bo,{label:"Ends with its parent",disabled:e,value:ht(n,c=>c.destroyWithParent),commit:c=>t("Change the link of",({actor:f})=>({op:"attach",actor:f.id,parent:f.parent?.id,destroyWithParent:c}))})}),l("Owner","owner","The actor that it belongs to.",e),l("Instigator","instigator","The actor that is responsible for what it does.",i),p(An,{label:"Life span",docs:"How long it lives before it is destroyed.",children:[p(ah,{label:"Life span",disabled:i,value:u,options:Object.keys(J_).map(c=>({name:c})),commit:c=>s(J_[c])}),u==="Seconds"&&p(xi,{label:"Life span in seconds",disabled:i,limits:[0,1/0],value:ht(n,c=>Os(Number(c.lifeSpan))),commit:c=>s(zr(c))})]})]})}function Q_(a,e){return[...Ln(a.flat(),e).values()].filter(n=>n.length===a.length)}function eS(a){return Q_(a.map(({parts:t})=>t),t=>t.component?`${t.component} ${t.class}`:"").map(t=>({parts:t,properties:Q_(t.map(({properties:n})=>n),({path:n,type:i})=>`${n} ${i}`)}))}function tS({all:a,parts:e,properties:t,disabled:n,isFiltered:i}){let[{component:r,docs:o,class:s}]=e;if(t.length===0&&(i||!r))return null;let l=e.every(f=>f.class===s)?s:"In common",u=r&&!n&&at.value&&e.every(({removable:f})=>f)&&p(Tn,{icon:Ta,label:`Remove ${r}`,run:()=>Ji(a)(`Remove ${r} from`,({target:f})=>({op:"remove_component",target:f,name:r}))}),c=[...Ln(t,([{category:f}])=>f??"")];return c.sort(([f],[h])=>+(f!=="")-+(h!=="")),p(zs,{title:r?Ea(r):l,detail:r&&(Ea(r)===s?"component":`${s} component`),docs:o,forceOpen:i,actions:u,children:[c.flatMap(([f,h])=>[f&&p("h3",{children:f},`#${f}`),...h.map(d=>p(uT,{all:a,property:d,disabled:n},d[0].path))]),t.length===0&&p("p",{class:"note",children:"No properties"})]})}function uT({all:a,property:e,disabled:t}){let n=Ji(a),[{path:i,name:r,type:o,docs:s,range:l}]=e,u=({parts:m})=>m.flatMap(({properties:x})=>x).find(x=>x.path===i),c={name:i,values:e.map(({value:m})=>m),at:[],range:l,disabled:t||e.some(({readOnly:m})=>m),send:m=>n(`Set ${i} of`,x=>{let b={target:x.target,path:i,at:m.at};if(m.op==="splice")return{...m,...b};let I=m.at.reduce((L,A)=>L&&Pn(L)[A],u(x)?.value);return{op:"set",...b,text:m.text(I)}})},f=e.some(m=>m.overridden),h=f&&!t&&at.value,d=()=>n(`Reset ${i} of`,m=>u(m)?.overridden?{op:"reset",target:m.target,path:i}:[]),g=()=>n(`Apply ${i} of`,m=>m.actor&&u(m)?.overridden?{op:"apply",actor:m.actor.id,path:i}:[]),v=[{label:"Reset",icon:Qn,disabled:!h,run:()=>Ke(d())}];return a.every(({actor:m})=>m?.role==="member")&&v.push({label:"Apply to the prefab",icon:lo,disabled:!h,run:()=>Ke(g())}),p(Zi,{slot:c,items:v,overridden:f,label:Ea(r),docs:[s,`${i}: ${o}`].filter(Boolean).join(`

`),action:h&&p(Tn,{class:"reset",icon:Qn,label:`Reset ${i}`,run:d})})}var sh=Ht("details.worldSpace",!1),Yu={Location:{start:0,identity:[0,0,0]},Rotation:{start:3,identity:[0,0,0,1]},Scale:{start:7,identity:[1,1,1]}};function lh(a,e){return t=>t.toSpliced(a,e.length,...e)}function nS(a){return a.slice(Yu.Rotation.start,Yu.Scale.start)}function aS(a){return e=>lh(Yu.Rotation.start,a(nS(e)))(e)}function iS({all:a,disabled:e}){let t=Ji(a),n=a.some(({actor:h})=>h.parent),i=n&&!sh.value,r=h=>i?h.relative:h.transform,o=a.map(({actor:h})=>r(h)),s=(h,d)=>t(h,({actor:g})=>({op:"move",actor:g.id,transform:d(r(g)),relative:i}));function l(h){Fc.value=h&&new Map(a.map(({actor:d})=>[d.id,{from:i?d.relative:void 0,to:h(r(d))}]))}Ba(()=>()=>l(void 0),[]);function u(h){let{start:d,identity:g}=Yu[h],v=o.every(b=>g.every((I,L)=>b[d+L]===I)),m=h.toLowerCase(),x=()=>s(`Reset the ${m} of`,lh(d,g));return!e&&!v&&p(Tn,{class:"on-hover",icon:Qn,label:`Reset the ${m}`,run:x})}let c=(h,d)=>p(An,{label:h,action:u(h),children:[0,1,2].map(g=>{let v=Yu[h].start+g;return p(xi,{label:`${h} ${Ku[g]}`,axis:g,disabled:e,step:h==="Scale"?.1:1,value:ht(o,m=>Os(m[v]??0)),onScrub:m=>l(m===void 0?void 0:lh(v,[m])),commit:m=>s(d,lh(v,[zr(m)]))},g)})}),f=p(gt,{icon:po,label:"In world space",pressed:sh.value,onClick:()=>sh.value=!sh.value});return p(zs,{title:"Transform",detail:i?"relative to its parent":void 0,actions:n&&f,children:[c("Location","Move"),p(An,{label:"Rotation",docs:"In degrees: roll about X, pitch about Y and yaw about Z.",action:u("Rotation"),children:p(rh,{label:"Rotation",disabled:e,values:o.map(nS),onScrub:h=>l(h&&aS(h)),commit:h=>s("Rotate",aS(h))})}),c("Scale","Scale")]})}var ag=_e(""),Zu=_e(!1),cT={actor:bn,object:on,archetype:ln,subsystem:fo},dT=a=>Object.keys(a)[0];function rS(){let a=ot(!1),e=cr.answer.value,n=la.value.length===0&&e?.params.world===Ue.value&&!cr.error.value&&a.current?e.result:la.value;a.current=mt.value.length>0&&n.length>0;let[i]=n;return p("section",{class:"panel","aria-label":"Details","data-panel":"Details",children:[p("header",{class:"panel-head",children:p("h2",{children:"Details"})}),mt.value.length===0?p(Et,{icon:Ul,title:"Nothing is selected",children:"Select an actor in the viewport or the outliner, or an object or subsystem in Content."}):i?p(fT,{all:n,first:i},[Ue.value,...n.map(({target:r})=>Ii(r))].join()):p(Da,{error:cr.error.value})]})}function fT({all:a,first:e}){let t=a.find(c=>c.locked!==void 0)?.locked,n=!et.value||t!==void 0,i=a.every(c=>c.actor)?a:void 0,r=ag.value.trim()!==""||Zu.value,o=a.every(({actor:c})=>c?.prefab!==void 0),s=eS(a).filter(({parts:c})=>!o||c[0].component).map(c=>({...c,properties:c.properties.filter(f=>va(ag.value,f[0].path,Ea(f[0].name),f[0].category)&&(!Zu.value||f.some(({overridden:h})=>h)))})),l=s.every(({properties:c})=>c.length===0),u=a.every(({target:c})=>"actor"in c||"archetype"in c);return p(We,{children:[p(hT,{all:a,first:e,disabled:n}),t!==void 0&&p("p",{class:"callout",children:[p(kl,{}),p("span",{children:p(Cn,{text:t})})]}),mt.value.length>Kn&&p("p",{class:"callout warning",children:["These are the values of the first ",Kn,". A change goes to all that are selected."]}),a.length===1&&p(pT,{details:e}),p("div",{class:"toolbar",children:[p(Pa,{text:ag,label:"Search properties"}),p(gt,{icon:gr,label:"Only overridden values",pressed:Zu.value,onClick:()=>Zu.value=!Zu.value})]}),p("div",{class:"scroll",children:[i&&!r&&p(iS,{all:i,disabled:n}),s.map(c=>p(tS,{...c,all:a,disabled:n,isFiltered:r},c.parts[0].component??"")),i&&!r&&p(j_,{all:i,disabled:n}),l&&(r||!i)&&p("p",{class:"note",children:r?"No property matches.":"It has no properties."}),u&&!n&&at.value&&!r&&p("button",{type:"button",class:"add-component",onClick:c=>Ke(zc(c.currentTarget)),children:[p(ya,{}),"Add a component"]})]})]})}function hT({all:a,first:e,disabled:t}){let{actor:n,archetype:i}=e,r=mt.value.length===1,o=ht(a,({target:u})=>dT(u)),s=[...Ln(a,u=>u.archetype??u.class)],l=u=>n&&Ji(a)("Rename",()=>({op:"rename",actor:n.id,name:u}));return p("div",{class:"details-heading",children:[p(Ra,{name:i??e.class,icon:r&&n?.prefab?sn:cT[o??"actor"]}),p("div",{class:"grow",children:[r&&n?.role==="placed"&&!t&&at.value?p(gi,{class:"name",label:"Name",value:e.name,commit:l}):p("h3",{class:"name",children:r?e.name:It(mt.value.length,o??"item")}),p("div",{class:"kind grow muted",title:r?e.parts[0]?.docs:void 0,children:[r&&i&&p(We,{children:[p("button",{type:"button",class:"link",title:"Show the archetype",onClick:()=>nt([{archetype:i}]),children:i})," \u203A "]}),r?n?.prefab===void 0?`${e.class} ${o}`:"Prefab instance":s.map(([u,c])=>`${c.length} ${u}`).join(", ")]})]}),r&&n&&p(gt,{icon:Ti,label:se.lifecycle.label,hint:En(se.lifecycle),onClick:()=>_a(se.lifecycle)})]})}function pT({details:{actor:a}}){let e=a?.instance;return!a||a.prefab===void 0&&!e?null:p("div",{class:"callout prefab-bar",children:[p(sn,{class:"prefab"}),p("span",{class:"grow",title:a.prefab,children:[a.prefab??"Member of ",e&&a.prefab===void 0&&p("button",{type:"button",class:"link",onClick:()=>nt([{actor:e.id}]),children:e.name})]}),at.value&&p(We,{children:[p("button",{type:"button",title:"Take back the overrides",onClick:()=>_a(se.revert),children:"Revert"}),p("button",{type:"button",title:"Write the overrides into the prefab's file",onClick:()=>_a(se.apply),children:"Apply"})]})]})}async function ng(a){let e=[];return(await Yn({})).flatMap(t=>{e[t.depth]=t.folder;let n=e[t.depth-1],i=n===a||n?.startsWith(`${a}/`);return t.actor&&n&&i?[{row:t,actor:t.actor.id,folder:n}]:[]})}async function uh(a,e){let t=(await ng(a)).map(({actor:n,folder:i})=>({op:"folder",actor:n,folder:(e+i.slice(a.length)).replace(/^\//,"")}));await Ut(`Move the folder ${a}`,t)}function ig(a){return a.split("/").slice(0,-1).join("/")}async function oS(a,e){a.actor?await Ut(`Rename ${a.name} to ${e}`,[{op:"rename",actor:a.actor.id,name:e}]):a.folder&&await uh(a.folder,[ig(a.folder),e].filter(Boolean).join("/"))}function sS(a,e){return"actors"in a?!e?.actor||!a.actors.includes(e.actor.id):!e?.actor&&!`${e?.folder}/`.startsWith(`${a.folder}/`)}async function lS(a,e){let t=e?.folder??"";if("folder"in a){let c=a.folder.split("/").at(-1);return uh(a.folder,[t,c].filter(Boolean).join("/"))}let n=await dr(a.actors),i=n.length===1?n[0]?.name:It(n.length,"actor"),r=new Set(a.actors),o=n.flatMap(({actor:c})=>c&&!(c.parent&&r.has(c.parent.id))?[c]:[]),s=e?.actor?.id,l=o.flatMap(c=>{let{id:f,destroyWithParent:h}=c,d=c.parent?.id===s?[]:[{op:"attach",actor:f,parent:s,destroyWithParent:h}];return s===void 0&&at.peek()&&c.folder!==t?[...d,{op:"folder",actor:f,folder:t}]:d}),u=s===void 0?`Move ${i} to ${t||"the top"}`:`Attach ${i} to ${e?.name}`;l.length>0&&await Ut(u,l)}var og=Xe(()=>new Set(ct.value)),rg=Xe(()=>Sn.value?.actors),Ju=_e(void 0),No,uS="Words match a name, class or tag. Write class:Wall or tag:boss for just that.";function mT(a){let{folder:e}=a??{};if(a&&e!==void 0){let i=!at.value,r=async()=>ru((await ng(e)).map(o=>o.row));return[[{label:"Select its actors",icon:xr,run:()=>Ke(r())}],[{label:"Rename",icon:xo,keys:"F2",disabled:i,run:()=>Lr.value=a.key},{label:"Remove, and keep its actors",icon:Cl,disabled:i,run:()=>Ke(uh(e,ig(e)))}]]}let t=se;return(a?.actor?[[t.frame,t.lifecycle],[t.cut,t.copy,t.paste,t.duplicate,t.rename,t.delete],[t.attach,t.detach,t.folder],[t.makePrefab,t.apply,t.revert]]:[[t.place,t.paste,t.selectAll]]).map(i=>i.map(rs))}function sg(a){return a?.actor!==void 0&&og.value.has(a.actor.id)}function gT(a){if(a.target!==a.currentTarget)return;let e=Ga.value,t=ni(e),n=a.ctrlKey||a.metaKey,i=un(a.key,e,Mr.value?.total??0,$c.value.count-2);if(i!==void 0)n&&!a.shiftKey?bp(i):Oi(i,{range:a.shiftKey});else if(Hc(a)==="Ctrl+A")Ke(Ey());else if(t)if(a.key===" ")Oi(e,{add:!0});else if(a.key==="Enter")t.actor?Oi(e).then(()=>Ai.value++):Mo(t);else if(a.key==="ArrowRight")t.children>0&&!t.open?Mo(t):t.children>0&&Oi(e+1);else if(a.key==="ArrowLeft"){let r=e;for(;(ni(r)?.depth??-1)>=t.depth;)r--;t.children>0&&t.open?Mo(t):r>=0&&Oi(r)}else if(a.key==="F2"&&t.folder&&at.value)Lr.value=t.key;else return;else return;a.preventDefault()}function Hs(a){let e=Number(a.target.closest("[data-index]")?.dataset.index),t=ni(e);return t&&{index:e,row:t}}var xT={onClick(a){let e=Hs(a);e?a.target.closest(".twisty")?Mo(e.row):Lr.value!==e.row.key&&Oi(e.index,{range:a.shiftKey,add:a.ctrlKey||a.metaKey}):ru([])},onDblClick(a){let e=Hs(a)?.row;!e||a.target.closest(".twisty, input")||(e.actor?Ai.value++:Mo(e))},onContextMenu(a){let e=Hs(a)?.index??(a.button===2?-1:Ga.value);e>=0&&!sg(ni(e))&&Oi(e),Qo(a,"Outliner",mT(ni(e)))},onDragStart(a){let e=Hs(a)?.row;e?.actor?No={actors:sg(e)?ct.value:[e.actor.id]}:e?.folder&&(No={folder:e.folder}),a.dataTransfer?.setData("application/x-lifecycle-row",e?.key??"")},onDragOver(a){let e=Hs(a)?.row,t=No!==void 0&&sS(No,e);Ju.value=t?e?.key??"":void 0,t&&a.preventDefault()},onDragLeave(){Ju.value=void 0},onDrop(a){a.preventDefault();let e=Hs(a)?.row;No&&Ke(lS(No,e).then(()=>e&&!e.open&&Mo(e)))},onDragEnd(){Ju.value=No=void 0}};function cS(){let a=br();Ba(iu.start,[]),Xo(()=>{$c.value={first:a.first.value,count:a.count.value}}),Tt(()=>a.scrollTo(Ga.peek()),[ss.value]),Tt(Py,[kc.value]);let e=Mr.value?.total??0,[t,n]=a.range(e),i=ii.value.trim()!=="";async function r(){a.ref.current?.focus(),await iu.settled(),await Oi(0)}return p("section",{class:"panel","aria-label":"Outliner","data-panel":"Outliner",children:[p("header",{class:"panel-head",children:[p("h2",{children:"Outliner"}),p("span",{class:"grow muted",children:[i?`${e.toLocaleString("en")} found`:rg.value!==void 0&&It(rg.value,"actor"),og.value.size>0&&`, ${og.value.size.toLocaleString("en")} selected`]}),et.value&&p(gt,{icon:ya,label:"Place an actor",hint:En(se.place),onClick:()=>_a(se.place)})]}),p("div",{class:"toolbar",children:p(Pa,{text:ii,label:"Search actors",hint:uS,onLeave:r})}),p("div",{ref:a.ref,class:yt("scroll rows outline",Ju.value===""&&"drop"),role:"tree","aria-label":"Actors","aria-multiselectable":!0,"aria-activedescendant":`outline-${Ga.value}`,tabIndex:0,"data-main":!0,onKeyDown:gT,...xT,children:[p("div",{style:a.padding(t,e),children:Array.from({length:n-t},(o,s)=>{let l=ni(t+s);return l?p(_T,{row:l,index:t+s},l.key):p("div",{class:"row"},t+s)})}),Mr.value?i?e===0&&p(Et,{icon:yo,title:"No actor matches",children:uS}):rg.value===0&&p(Et,{icon:Dl,title:"No actors yet",children:et.value&&"Drag a class from Content into the viewport."}):p(Da,{error:iu.error.value})]})]})}function yT(a){return a.prefab!==void 0?p(sn,{class:"prefab"}):p(Ra,{name:a.class,icon:a.role==="constructed"?_l:bn})}function vT(a){let e={placed:"",member:"A member of a prefab",constructed:"Made by a hook"}[a.role];return[a.class,a.prefab&&`An instance of ${a.prefab}`,e,a.tags.length>0&&`Tags: ${a.tags.join(", ")}`].filter(Boolean).join(`
`)}function _T({row:a,index:e}){let{actor:t}=a,n=Lr.value===a.key,i=a.kind==="level"?Jn:a.open?Ri:Il;return p("div",{id:`outline-${e}`,class:yt("row",`is-${t?.role??a.kind}`,Ga.value===e&&"cursor",Ju.value===a.key&&"drop"),style:{paddingLeft:`${2+a.depth*12}px`},role:"treeitem","aria-label":a.name,"aria-level":a.depth+1,"aria-selected":sg(a),"aria-expanded":a.children>0?a.open:void 0,title:t&&vT(t),draggable:!n&&(t?et.value:a.kind==="folder"&&at.value),"data-index":e,children:[a.children>0?p("span",{class:"twisty",children:p(yr,{open:a.open})}):p("span",{class:"no-icon"}),t?yT(t):p(i,{class:"group"}),n?p(ST,{row:a}):p("span",{class:"grow",children:a.name}),!n&&p("span",{class:"detail",children:t?t.prefab?.replace(/^.*\/|\.ron$/g,"")??t.class:a.children.toLocaleString("en")})]})}function ST({row:a}){let e=ot(null);Tt(()=>{e.current?.focus(),e.current?.select()},[]);function t(n){if(Lr.peek()!==a.key)return;Lr.value=void 0;let i=e.current?.value.trim();n&&i&&i!==a.name&&Ke(oS(a,i))}return p("input",{ref:e,class:"grow","aria-label":"New name",spellcheck:!1,defaultValue:a.name,onBlur:()=>t(!0),onKeyDown:n=>{n.key!=="Enter"&&n.key!=="Escape"||(n.preventDefault(),t(n.key==="Enter"),n.currentTarget.closest("[role=tree]")?.focus())}})}var bT={Camera:[["Right drag","Orbit, or pan in a flat view"],["Right + W A S D Q E","Fly"],["Alt + drag, I J K L","Orbit"],["Middle drag, Shift + right drag","Pan"],["Shift + Alt + drag, Shift + arrows","Pan"],["Wheel, + and \u2212","Zoom"],["1, 2, 3, 4","Perspective, top, front, side"],["F, double click","Frame the selection"],["Home","Frame everything"],["G","Show or hide the grid"]],Select:[["Click, drag a box","Select"],["With Shift or Ctrl","Add or toggle"],["Ctrl + A, Escape","Select all or nothing"]],Change:[["W, E, R","Move, rotate, scale"],["Drag a selected actor","Move it along the grid"],["Arrows, Page Up and Down","Use the tool by one step"],["X","World or local axes"],["S, Ctrl in a drag","Snap or not"],["[ and ]","Smaller or larger step"],["End","Align to the move step"],["Escape","Cancel a drag"]]};function dS(){return p("aside",{class:"viewport-help","aria-label":"Mouse and keys",children:Object.entries(bT).map(([a,e])=>p(We,{children:[p("h3",{children:a}),p("dl",{children:e.map(([t,n])=>p(We,{children:[p("dt",{children:t}),p("dd",{children:n})]},t))})]},a))})}function Gt(a,e){return Math.hypot(a.x-e.x,a.y-e.y)}function gn(a,e,t){return{x:a.x+(e.x-a.x)*t,y:a.y+(e.y-a.y)*t}}function ju(a,e,t){let n=t.x-e.x,i=t.y-e.y,r=((a.x-e.x)*n+(a.y-e.y)*i)/(n*n+i*i||1);return Math.min(1,Math.max(0,r))}function fS(a,e){let t=1/0,n=e[0];for(let i of e){let r=n??i;t=Math.min(t,Gt(a,gn(r,i,ju(a,r,i)))),n=i}return t}function yi(a){let e={left:1/0,top:1/0,right:-1/0,bottom:-1/0};for(let{x:t,y:n}of a)e.left=Math.min(e.left,t),e.right=Math.max(e.right,t),e.top=Math.min(e.top,n),e.bottom=Math.max(e.bottom,n);return e}function Vs(a,{x:e,y:t}){return e>=a.left&&e<=a.right&&t>=a.top&&t<=a.bottom}function ch(a,e){return a.left<e.right&&e.left<a.right&&a.top<e.bottom&&e.top<a.bottom}function hS(a,e){let t=(n,i,r,o)=>{let s=Math.min(i,o)-Math.max(n,r);return s<0?0:i>n?s/(i-n):1};return t(a.left,a.right,e.left,e.right)*t(a.top,a.bottom,e.top,e.bottom)}function pS(a,e,t){return(e.x-a.x)*(t.y-a.y)-(e.y-a.y)*(t.x-a.x)}function mS(a,e){let t=e.map((n,i)=>pS(e.at(i-1)??n,n,a));return t.every(n=>n>0)||t.every(n=>n<0)}function gS(a){let e=[...a].sort((n,i)=>n.x-i.x||n.y-i.y),t=n=>{let i=[];for(let r of n){for(;;){let[o,s]=i.slice(-2);if(!o||!s||pS(o,s,r)>0)break;i.pop()}i.push(r)}return i.slice(0,-1)};return[...t(e),...t(e.reverse())]}var Gs={0:15753309,1:8178514,2:5479413},Vn="#ffb340",xS="#ffe766",vi="#e8ebf0",Hr="rgba(12, 14, 18, 0.85)",yS={reference:"#5fd3e6",parent:"#c5cbd6",owner:"#c79bff"};function Ws(a){return`#${a.toString(16).padStart(6,"0")}`}var dh=class{constructor(e){this.context=e;this.family=getComputedStyle(e.canvas).fontFamily}context;family;begin(e,t){let{context:n}=this,{canvas:i}=n,r=Math.round(e*devicePixelRatio),o=Math.round(t*devicePixelRatio);i.width!==r&&(i.width=r),i.height!==o&&(i.height=o),n.setTransform(r/e,0,0,o/t,0,0),n.clearRect(0,0,e,t),n.font=`600 11px ${this.family}`,n.textAlign="center",n.textBaseline="middle",n.lineJoin="round",n.lineCap="round"}trace(e,t=!1){let{context:n}=this;n.beginPath();for(let i of e){let[r]=i;if(r){n.moveTo(r.x,r.y);for(let{x:o,y:s}of i.slice(1))n.lineTo(o,s);t&&n.closePath()}}return this}circle({x:e,y:t},n){return this.context.beginPath(),this.context.arc(e,t,n,0,2*Math.PI),this}square({x:e,y:t},n){return this.context.beginPath(),this.context.rect(e-n,t-n,n*2,n*2),this}arrowHead(e,t,n){let i=n/(Gt(e,t)||1),r=(t.x-e.x)*i,o=(t.y-e.y)*i,s=l=>({x:t.x-r-o*l,y:t.y-o+r*l});return this.trace([[t,s(.38),s(-.38)]],!0)}stroke(e,t,n=1,i=[]){let{context:r}=this;return r.strokeStyle=e,r.lineWidth=t,r.globalAlpha=n,r.setLineDash(i),r.stroke(),r.setLineDash([]),r.globalAlpha=1,this}shadow(e){return this.stroke(Hr,e+2,.55)}fill(e,t=1){let{context:n}=this;return n.fillStyle=e,n.globalAlpha=t,n.fill(),n.globalAlpha=1,this}measure(e,{x:t,y:n}){let i=this.context.measureText(e).width/2;return{left:t-i,right:t+i,top:n-7,bottom:n+7}}text(e,{x:t,y:n},i,r=!0){let{context:o}=this;r&&(o.strokeStyle=Hr,o.lineWidth=3,o.strokeText(e,t,n)),o.fillStyle=i,o.fillText(e,t,n)}tag(e,t,n){let{context:i}=this,r=i.measureText(e).width/2+7,o=Math.max(r+2,Math.min(i.canvas.clientWidth-r-2,t.x)),s=Math.max(12,Math.min(i.canvas.clientHeight-12,t.y));i.beginPath(),i.roundRect(o-r,s-10,r*2,20,4),this.fill(Hr).text(e,{x:o,y:s+.5},n,!1)}};var ia=[0,1,2],Gn=10;function ha(a){return new P().setComponent(a,1)}function ji({x:a,y:e,z:t}){let n=Math.max(Math.abs(a),Math.abs(e),Math.abs(t));return n===Math.abs(t)?2:n===Math.abs(a)?0:1}function _i(){return{position:new P,rotation:new Rt,scale:new P(1,1,1)}}function fh({position:a,rotation:e,scale:t}){return{position:a.clone(),rotation:e.clone(),scale:t.clone()}}function qs(a,e=0,t=_i()){return t.position.fromArray(a,e),t.rotation.set(a[e+3]??0,a[e+4]??0,a[e+5]??0,a[e+6]??1),t.scale.fromArray(a,e+7),t}function Qu({position:a,rotation:e,scale:t}){return[a.x,a.y,a.z,e.x,e.y,e.z,e.w,t.x,t.y,t.z]}function ra(a,e){return e.multiply(a.scale).applyQuaternion(a.rotation).add(a.position)}function hh(a,e,t){let n=new P;for(let s of ia){let l=e.scale.getComponent(s);n.setComponent(s,l===0?1:t.scale.getComponent(s)/l)}let i=e.rotation.clone().normalize().invert(),r=t.rotation.clone().normalize();return{position:a.position.clone().sub(e.position).applyQuaternion(i).multiply(n).applyQuaternion(r).add(t.position),rotation:r.multiply(i).multiply(a.rotation),scale:a.scale.clone().multiply(n)}}function Qi(a){return Math.round(a*1e9)/1e9+0}function Vr(a,e){return Qi(Math.round(a/e)*e)}function Gr(a){return 10**Math.floor(Math.log10(a))}var Ca={marker:0,dot:1,shapes:2},lg=3,wT=5,vS=8,ug=128;function _S(a){return Math.min(ug-1,Math.floor(Math.log2(a)*8))}var ph=class{actors=[];constructed=[];looks=new Uint8Array(0);x=new Float32Array(0);y=new Float32Array(0);depth=new Float64Array(0);radius=new Float32Array(0);indexOfRow=new Int32Array(0);minDepth=0;maxDepth=0;update(e,t,n){this.reserve(e.actors.length),this.actors.length=0,this.constructed.length=0,this.minDepth=t.distance,this.maxDepth=t.distance;let i=new Float64Array(ug),r=_i(),o=new P,s=new P,l={x:0,y:0,depth:0},{near:u,width:c,height:f}=t,h=t.isFlat?1:Math.hypot(1,Math.hypot(c,f)/2*t.pixelSize(1));for(let d of e.actors){this.indexOfRow[d.row]=-1,e.pose(d,r);let g=d.drawing?.color===void 0?void 0:d.drawing;t.project(g?ra(r,o.copy(g.center)):r.position,l);let v=g?s.copy(g.halfSize).multiply(r.scale).length():0;if(l.depth+v<u)continue;let m=l.depth-v,x=m>=u?v*h/t.pixelSize(m):1/0,b=x+vS;if(l.x<-b||l.x>c+b||l.y<-b||l.y>f+b)continue;let I=this.actors.push(d)-1;if(this.indexOfRow[d.row]=I,d.maker!==void 0&&this.constructed.push(d),this.x[I]=l.x,this.y[I]=l.y,this.depth[I]=l.depth,this.radius[I]=x,this.looks[I]=g?Ca.dot:Ca.marker,this.minDepth=Math.min(this.minDepth,m),this.maxDepth=Math.max(this.maxDepth,l.depth+v),g&&x>=lg){let L=_S(x);i[L]=(i[L]??0)+g.cost}}this.chooseLooks(i,n,c*f)}chooseLooks(e,t,n){let i=ug;for(let s=t;i>0&&(s-=e[i-1]??0,!(s<0));i--);let r=Math.max(1,Math.sqrt(n/this.actors.length)/4),o=t;for(let s=0;s<this.actors.length;s++){let l=this.radius[s]??0;this.looks[s]===Ca.marker?this.radius[s]=Math.min(vS,r):o>0&&l>=lg&&(l>40||_S(l)>=i)?(this.looks[s]=Ca.shapes,o-=(this.actors[s]?.drawing?.cost??0)/4):this.radius[s]=Math.min(wT,Math.max(l/2,Math.min(lg,r)))}}reserve(e){if(e<=this.looks.length)return;let t=e*2;this.looks=new Uint8Array(t),this.x=new Float32Array(t),this.y=new Float32Array(t),this.depth=new Float64Array(t),this.radius=new Float32Array(t),this.indexOfRow=new Int32Array(t)}};var cg=45,mh=Math.tan(Dt.degToRad(cg/2)),SS=.01,bS=1e8,CT=3,IT={top:{yaw:0,pitch:Math.PI/2},front:{yaw:0,pitch:0},side:{yaw:Math.PI/2,pitch:0}},gh=class{view="perspective";width=1;height=1;distance=30;target=new P;eye=new P;right=new P;up=new P;forward=new P;version=0;sides=[];angles={yaw:.62,pitch:.68};constructor(){this.update()}get isFlat(){return this.view!=="perspective"}get near(){return this.isFlat?-1/0:this.distance/100}get gridAxis(){return this.isFlat?ji(this.forward):2}resize(e,t){this.width=Math.max(1,e),this.height=Math.max(1,t),this.update()}setView(e){this.view=e,this.update()}moveTo(e,t=this.distance){this.target.copy(e),this.distance=Dt.clamp(t,SS,bS),this.update()}pixelSize(e=this.distance){return 2*mh*(this.isFlat?this.distance:e)/this.height}depthOf({x:e,y:t,z:n}){let{eye:i,forward:r}=this;return(e-i.x)*r.x+(t-i.y)*r.y+(n-i.z)*r.z}project(e,t={x:0,y:0,depth:0}){let{eye:n,right:i,up:r}=this,o=e.x-n.x,s=e.y-n.y,l=e.z-n.z;t.depth=this.depthOf(e);let u=this.pixelSize(Math.max(t.depth,this.near));return t.x=this.width/2+(o*i.x+s*i.y+l*i.z)/u,t.y=this.height/2-(o*r.x+s*r.y+l*r.z)/u,t}projectSegment(e,t){let n=this.project(e),i=this.project(t),{near:r}=this;if(n.depth>=r&&i.depth>=r)return[n,i];if(n.depth<r&&i.depth<r)return;let o=this.project(e.clone().lerp(t,(r-n.depth)/(i.depth-n.depth)));return n.depth<r?[o,i]:[n,o]}clip(e,t){let n=0,i=1;for(let r of this.sides){let o=r.distanceToPoint(e),s=r.distanceToPoint(t);if(o<0&&s<0)return!1;o<0&&(n=Math.max(n,o/(o-s))),s<0&&(i=Math.min(i,o/(o-s)))}return n>=i?!1:(t.lerpVectors(e,t,i),e.lerp(t,n/i),!0)}unproject({x:e,y:t},n=this.distance){let i=this.pixelSize(n);return this.eye.clone().addScaledVector(this.forward,n).addScaledVector(this.right,(e-this.width/2)*i).addScaledVector(this.up,(this.height/2-t)*i)}ray(e){return new Er(this.unproject(e,0),this.directionTo(this.unproject(e)))}directionTo(e){return this.isFlat?this.forward.clone():e.clone().sub(this.eye).normalize()}onPlane(e,t,n){let i=this.ray(e),r=i.direction.dot(n);if(Math.abs(r)<.01)return;let s=-new ba().setFromNormalAndCoplanarPoint(n,t).distanceToPoint(i.origin)/r;return s>0||this.isFlat?i.at(s,new P):void 0}onGrid(e){return this.onPlane(e,new P,ha(this.gridAxis))?.setComponent(this.gridAxis,0)}pan(e,t,n=this.distance){let i=this.pixelSize(n);this.target.addScaledVector(this.right,-e*i).addScaledVector(this.up,t*i),this.update()}orbit(e,t){let n=this.currentAngles();this.view="perspective",this.angles={yaw:n.yaw+e,pitch:Dt.clamp(n.pitch+t,-Math.PI/2,Math.PI/2)},this.update()}zoom(e,t=this.target){let n=Dt.clamp(this.distance*e,SS,bS),i=t.clone().lerp(this.target,n/this.distance);this.isFlat&&i.setComponent(this.gridAxis,this.target.getComponent(this.gridAxis)),this.moveTo(i,n)}distanceToFit(e){let t=e.getSize(new P).multiplyScalar(.5),n=mh*.85,i=n*this.width/this.height,r=CT/n;for(let o=0;o<8;o++){let s=new P(o&1?1:-1,o&2?1:-1,o&4?1:-1).multiply(t),l=Math.abs(s.dot(this.right))/i,u=Math.abs(s.dot(this.up))/n,c=this.isFlat?0:-s.dot(this.forward);r=Math.max(r,Math.max(l,u)+c)}return r}currentAngles(){return this.view==="perspective"?this.angles:IT[this.view]}update(){let{yaw:e,pitch:t}=this.currentAngles(),n=Math.cos(t);this.right.set(Math.cos(e),Math.sin(e),0),this.forward.set(-Math.sin(e)*n,Math.cos(e)*n,-Math.sin(t)),this.isFlat&&(this.right.round(),this.forward.round()),this.up.crossVectors(this.right,this.forward),this.eye.copy(this.target).addScaledVector(this.forward,-this.distance),this.sides=this.isFlat?[]:this.findSides(),this.version++}findSides(){let e=(i,r)=>{let o=this.forward.clone().addScaledVector(i,-1/r).normalize();return new ba().setFromNormalAndCoplanarPoint(o,this.eye)},t=mh*this.width/this.height,n=this.eye.clone().addScaledVector(this.forward,this.near*1.01);return[new ba().setFromNormalAndCoplanarPoint(this.forward,n),...[1,-1].flatMap(i=>[e(this.right,i*t),e(this.up,i*mh)])]}};var er=class{constructor(e,t){this.geometry=e;this.attributes=t;this.stride=Object.values(t).reduce((n,i)=>n+i)}geometry;attributes;numbers=new Float32Array(1024);length=0;buffer;stride;push(e){if(this.length===this.numbers.length){let t=new Float32Array(this.length*2);t.set(this.numbers),this.numbers=t}return this.numbers[this.length++]=e,this}vector({x:e,y:t,z:n}){return this.push(e).push(t).push(n)}color(e){return this.push((e>>16&255)/255).push((e>>8&255)/255).push((e&255)/255)}flush(){let{geometry:e}=this,t=this.buffer?.array.buffer===this.numbers.buffer?this.buffer:this.attach();t.clearUpdateRanges(),t.addUpdateRange(0,Math.max(1,this.length)),t.needsUpdate=!0,e instanceof Fr?e.instanceCount=this.length/this.stride:e.setDrawRange(0,this.length/this.stride),this.length=0}attach(){let{geometry:e,stride:t}=this;e.dispose();let n=this.numbers.subarray(0,this.numbers.length-this.numbers.length%t),i=e instanceof Fr;this.buffer=new(i?ku:Is)(n,t),this.buffer.setUsage(Pm);let r=0;for(let[o,s]of Object.entries(this.attributes))e.setAttribute(o,new Iu(this.buffer,s,r)),r+=s;return this.buffer}};var xh="projectionMatrix * viewMatrix";function dg(a){return new da({defines:a==="box"?{EDGES:1}:{},polygonOffset:!0,polygonOffsetFactor:1,polygonOffsetUnits:1,vertexShader:`
      attribute vec3 center, halfSize, tint;
      attribute vec4 rotation;
      varying vec3 shade, local;
      vec3 turn(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }
      void main() {
        vec3 size = max(abs(halfSize), 1e-6);
        vec3 facing = normalize(turn(normal / size));
        float sun = 0.5 + 0.5 * dot(facing, normalize(vec3(0.2, -0.45, 0.87)));
        float lamp = max((mat3(viewMatrix) * facing).z, 0.0);
        shade = tint * (0.3 + 0.62 * sun * sun + 0.18 * lamp);
        local = position * (1.0 - abs(normal));
        gl_Position = ${xh} * vec4(center + turn(position * size), 1.0);
      }`,fragmentShader:`
      varying vec3 shade, local;
      void main() {
        float light = 1.0;
        #ifdef EDGES
          vec3 pixels = (1.0 - abs(local)) / max(fwidth(local), 1e-6);
          light = mix(0.62, 1.0, smoothstep(0.3, 1.4, min(pixels.x, min(pixels.y, pixels.z))));
        #endif
        gl_FragColor = vec4(shade * light, 1.0);
      }`})}function MS(){return new da({vertexShader:`
      attribute vec3 tint;
      varying vec3 shade;
      void main() {
        shade = tint;
        gl_Position = ${xh} * vec4(position, 1.0);
      }`,fragmentShader:`
      varying vec3 shade;
      void main() { gl_FragColor = vec4(shade, 1.0); }`})}var LS=`
  attribute vec3 tint;
  attribute float size;
  varying vec3 shade;
  varying float pixels;
  void main() {
    shade = tint;
    pixels = size;
    gl_PointSize = size;
    gl_Position = ${xh} * vec4(position, 1.0);
  }`;function wS(){return new da({vertexShader:LS,fragmentShader:`
      varying vec3 shade;
      void main() { gl_FragColor = vec4(shade * 0.9, 1.0); }`})}function CS(){return new da({transparent:!0,depthTest:!1,vertexShader:LS,fragmentShader:`
      varying vec3 shade;
      varying float pixels;
      void main() {
        vec2 at = gl_PointCoord - 0.5;
        float inside = (0.5 - abs(at.x) - abs(at.y)) * pixels;
        vec3 face = shade * (at.y < 0.0 ? 1.0 : 0.8) * (at.x < 0.0 ? 1.0 : 0.88);
        vec3 rimmed = mix(vec3(0.05), face, smoothstep(1.0, 2.2, inside));
        gl_FragColor = pixels < 7.0 ? vec4(shade, 1.0) : vec4(rimmed, clamp(inside + 0.5, 0.0, 1.0));
      }`})}function IS(a=new P,e={value:!1}){return new da({transparent:!0,depthWrite:!1,uniforms:{middle:{value:a},behind:e},vertexShader:`
      uniform vec3 middle;
      uniform bool behind;
      attribute vec4 tint;
      attribute float reach;
      varying vec4 shade;
      varying vec3 away;
      void main() {
        shade = tint;
        away = behind ? vec3(0.0) : (position - middle) / reach;
        gl_Position = ${xh} * vec4(position, 1.0);
        if (behind) gl_Position.z = 0.9999 * gl_Position.w;
      }`,fragmentShader:`
      varying vec4 shade;
      varying vec3 away;
      void main() { gl_FragColor = vec4(shade.rgb, shade.a * (1.0 - smoothstep(0.15, 1.0, length(away)))); }`})}var fg=6,AT=11187916,TT=70;function hg(a){return a.pixelSize(Math.max(a.distance,Math.abs(a.eye.z)))}function AS(a){return Gr(hg(a)*fg*1.5)*10}function pg(a){return hg(a)*a.height*8}var yh=class{batch=new er(new jt,{position:3,tint:4,reach:1});middle=new P;behind={value:!1};object=new Po(this.batch.geometry,IS(this.middle,this.behind));update(e){let{target:t,gridAxis:n,isFlat:i}=e;this.behind.value=i,this.middle.set(0,0,0).setComponent(n,i?0:-t.z);let r=hg(e),o=i?Math.max(e.width,e.height)*r/2:pg(e),s=Gr(r*fg)*10,l=(c,f,h,d,g,v)=>{let m=this.middle.clone().setComponent(f,h).setComponent(c,-d).add(t),x=m.clone().setComponent(c,t.getComponent(c)+d);if(e.clip(m,x))for(let b of[m,x])this.batch.vector(b.sub(t)).color(g).push(v).push(d)},u=ia.filter(c=>c!==n);for(let c of u){let f=3-c-n,h=t.getComponent(f);for(let d of[s,s*10,s*100]){let g=.1*Dt.clamp(Math.log10(d/r/fg)*1.6,0,1),v=i?o:Math.min(o,d*TT),m=Math.ceil((h-v)/d),x=Math.floor((h+v)/d)-m;for(let b=0;b<=x;b++)l(c,f,(m+b)*d-h,v,AT,g)}l(c,f,-h,o,Gs[c],.65)}this.batch.flush()}};var ET={center:3,halfSize:3,rotation:4,tint:3},TS={position:3,tint:3,size:1},PT=24;function mg(a){let e=new Fr;e.setIndex(a.index);for(let t of["position","normal"])e.setAttribute(t,a.getAttribute(t));return new er(e,ET)}var vh=class{constructor(e,t){this.classColor=t;this.webgl=new Qf({canvas:e,antialias:!0}),this.webgl.sortObjects=!1,this.webgl.setClearColor(getComputedStyle(e).backgroundColor);let n=this.webgl.getContext(),i=n.getExtension("WEBGL_debug_renderer_info"),r=String(n.getParameter(i?.UNMASKED_RENDERER_WEBGL??n.RENDERER));this.isSoftware=/swiftshader|llvmpipe|software|basic render/i.test(r);let{boxes:o,coarseSpheres:s,fineSpheres:l,lines:u,dots:c,markers:f}=this.batches,h=dg("sphere");this.scene.add(new Fa(o.geometry,dg("box")),new Fa(s.geometry,h),new Fa(l.geometry,h),new Po(u.geometry,MS()),new As(c.geometry,wS()),this.grid.object,new As(f.geometry,CS()));for(let d of this.scene.children)d.frustumCulled=!1}classColor;isSoftware;webgl;scene=new Mu;grid=new yh;perspective=new Ma(cg);flat=new Es;batches={boxes:mg(new Pr(2,2,2)),coarseSpheres:mg(new Ts(1,12,6).rotateX(Math.PI/2)),fineSpheres:mg(new Ts(1,32,16).rotateX(Math.PI/2)),lines:new er(new jt,{position:3,tint:3}),dots:new er(new jt,TS),markers:new er(new jt,TS)};point=new P;end=new P;get budget(){return this.isSoftware?2e3:4e4}draw(e,t){let{width:n,height:i}=e.camera,r=this.webgl.getSize(new Ze);(r.x!==n||r.y!==i||this.webgl.getPixelRatio()!==devicePixelRatio)&&this.webgl.setDrawingBufferSize(n,i,devicePixelRatio),this.grid.object.visible=t,this.grid.update(e.camera),this.addActors(e);for(let o of Object.values(this.batches))o.flush();this.webgl.render(this.scene,this.lens(e))}dispose(){this.webgl.dispose(),this.webgl.forceContextLoss()}addActors({store:e,camera:t,layout:n}){let i=_i(),r=(t.width>>1)+1,o=new Uint8Array(r*((t.height>>1)+1));n.actors.forEach((s,l)=>{let u=n.radius[l]??0,c=n.looks[l];if(c===Ca.shapes){this.addShapes(t,s,e.pose(s,i),u);return}let f=((n.y[l]??0)>>1)*r+((n.x[l]??0)>>1);if(o[f])return;o[f]=1,e.pose(s,i).position.sub(t.target);let{drawing:h}=s,d=c===Ca.dot&&h;(d?this.batches.dots:this.batches.markers).vector(d?ra(i,this.point.copy(h.center)):i.position).color(h?.color??this.classColor(s.class)).push(u*2*devicePixelRatio)})}addShapes(e,{drawing:t},n,i){let{point:r,end:o}=this,{boxes:s,coarseSpheres:l,fineSpheres:u,lines:c}=this.batches,{x:f,y:h,z:d,w:g}=n.rotation,v=i>PT?u:l;for(let{kind:m,center:x,halfSize:b,color:I}of t?.solids??[]){let L=m==="box"?s:v;L.vector(ra(n,r.copy(x)).sub(e.target)),L.vector(r.copy(b).multiply(n.scale)),L.push(f).push(h).push(d).push(g).color(I)}for(let{from:m,to:x,color:b}of t?.segments??[])e.clip(ra(n,r.copy(m)),ra(n,o.copy(x)))&&(c.vector(r.sub(e.target)).color(b),c.vector(o.sub(e.target)).color(b))}lens({camera:e,layout:t}){let n=e.isFlat?this.flatLens(e):this.perspective;if(e.isFlat){let i=e.distance+(t.maxDepth-t.minDepth)/100;n.near=t.minDepth-i,n.far=t.maxDepth+i}else this.perspective.aspect=e.width/e.height,n.near=e.near,n.far=Math.max(t.maxDepth,pg(e))*2;return n.updateProjectionMatrix(),n.position.subVectors(e.eye,e.target),n.up.copy(e.up),n.lookAt(0,0,0),n}flatLens(e){return this.flat.right=e.width*e.pixelSize()/2,this.flat.top=e.height*e.pixelSize()/2,this.flat.left=-this.flat.right,this.flat.bottom=-this.flat.top,this.flat}};var ES=48,RT={box:1,sphere:6,line:.1,arrow:.5,label:0},_h=class{constructor(e){this.shapes=e;for(let t of e)if(this.cost+=RT[t.kind],t.kind==="label")this.labels.push({at:new P(...t.at),text:t.text,color:t.color});else if(t.kind==="box"||t.kind==="sphere"){let n=gg(t);this.bounds.expandByPoint(n.center.clone().add(n.halfSize)),this.bounds.expandByPoint(n.center.clone().sub(n.halfSize)),t.solid&&this.solids.push(n)}else this.bounds.expandByPoint(new P(...t.from)),this.bounds.expandByPoint(new P(...t.to));this.bounds.getCenter(this.center),this.bounds.getSize(this.halfSize).multiplyScalar(.5),this.color=(this.solids[0]??e.find(t=>t.kind!=="label"))?.color}shapes;solids=[];labels=[];bounds=new pn;center=new P;halfSize=new P;cost=0;color;lines;get segments(){return this.lines??=this.shapes.flatMap(DT),this.lines}};function gg(a){let e=a.kind==="box"?new P(...a.halfSize.map(Math.abs)):new P().setScalar(Math.abs(a.radius));return{kind:a.kind,center:new P(...a.center),halfSize:e,color:a.color}}function DT(a){switch(a.kind){case"box":return a.solid?[]:xg(gg(a));case"sphere":return a.solid?[]:ia.flatMap(e=>kT(gg(a),e));case"label":return[];default:{let{color:e}=a,t={from:new P(...a.from),to:new P(...a.to),color:e};return a.kind==="arrow"?[t,...FT(t)]:[t]}}}function xg({center:a,halfSize:e,color:t}){let n=r=>new P(r&1?1:-1,r&2?1:-1,r&4?1:-1).multiply(e).add(a),i=[];for(let r=0;r<8;r++)for(let o of[1,2,4])r&o||i.push({from:n(r),to:n(r|o),color:t});return i}function Xs(a){let t=ha(ji(a)===2?0:2).cross(a).normalize();return[t,a.clone().cross(t).normalize()]}function kT({center:a,halfSize:e,color:t},n){let[i,r]=Xs(ha(n)),o=s=>{let l=s/ES*2*Math.PI;return i.clone().multiplyScalar(Math.cos(l)).addScaledVector(r,Math.sin(l)).multiply(e).add(a)};return Array.from({length:ES},(s,l)=>({from:o(l),to:o(l+1),color:t}))}function FT({from:a,to:e,color:t}){let n=e.clone().lerp(a,.2),i=a.distanceTo(e)*.08;return Xs(e.clone().sub(a)).flatMap(r=>[i,-i].map(o=>({from:n.clone().addScaledVector(r,o),to:e,color:t})))}function $s(a,e,t){let n=[],i=new P,r=new P;for(let{from:o,to:s}of t){let l=a.projectSegment(ra(e,i.copy(o)),ra(e,r.copy(s)));l&&n.push(l)}return n}function Sh(a,e,t){let n=e.halfSize.clone().multiply(a.scale);return n.set(n.x||1e-6,n.y||1e-6,n.z||1e-6),t.clone().applyQuaternion(a.rotation.clone().invert()).divide(n)}function bh(a,e,t){let n=t.kind==="box"?xg(t):UT(a,e,t);return gS($s(a,e,n).flat())}function UT(a,e,t){let n=ra(e,t.center.clone()),i=Sh(e,t,a.isFlat?a.forward:a.eye.clone().sub(n)),r=a.isFlat?0:1/i.length();if(r>=1)return[];let o=Math.sqrt(1-r*r),[s,l]=Xs(i.normalize()),u=c=>i.clone().multiplyScalar(r).addScaledVector(s,o*Math.cos(c*Math.PI/16)).addScaledVector(l,o*Math.sin(c*Math.PI/16)).multiply(t.halfSize).add(t.center);return Array.from({length:32},(c,f)=>({from:u(f),to:u(f+1),color:t.color}))}var yg=4,BT=24;function vg(a,e,t){let{store:n,camera:i,layout:r}=a,o=RS(r,e,t),s=DS(a,e,o),l=(s?.depth??1/0)+i.pixelSize(s?.depth)*yg*2,u,c,f,h=(g,v)=>g&&g.miss<v.miss?g:v;for(let{actor:g,index:v,miss:m}of o){let x=r.depth[v]??0;if(r.looks[v]===Ca.marker)u=h(u,{actor:g,depth:x,miss:m});else if(r.looks[v]===Ca.dot)x<=l&&(c=h(c,{actor:g,depth:x,miss:m}));else{let b=g.drawing?.segments??[];for(let[I,L]of $s(i,n.pose(g),b)){let A=ju(e,I,L),w={actor:g,miss:Gt(e,gn(I,L,A)),depth:i.isFlat?I.depth+(L.depth-I.depth)*A:1/((1-A)/I.depth+A/L.depth)};w.miss<=yg&&w.depth<=l&&(c=h(c,w))}(r.radius[v]??0)<=BT&&(f=h(f,{actor:g,depth:x,miss:m}))}}let d=({actor:g})=>r.radius[r.indexOfRow[g.row]??0]??0;return c&&s&&d(s)*2<d(c)&&(c=void 0),(u??c??s??f)?.actor}function Ks(a,e,t){let n=DS(a,e,RS(a.layout,e,t));return n&&a.camera.unproject(e,n.depth)}function PS({store:a,camera:e,layout:t},n){return t.actors.filter((i,r)=>{let{drawing:o}=i;if(t.looks[r]!==Ca.shapes||!o)return Vs(n,{x:t.x[r]??0,y:t.y[r]??0});let s=a.pose(i),l=o.solids.length?o.solids.flatMap(u=>bh(e,s,u)):$s(e,s,o.segments).flat();return hS(yi(l),n)>=.5})}function RS(a,e,t){let n=[];for(let i=0;i<a.actors.length;i++){let r=(a.x[i]??0)-e.x,o=(a.y[i]??0)-e.y,s=(a.radius[i]??0)+yg;if(r*r+o*o>s*s)continue;let l=a.actors[i];l&&(!t||t(l))&&n.push({actor:l,index:i,miss:Math.hypot(r,o)})}return n}function DS({store:a,camera:e,layout:t},n,i){let{origin:r,direction:o}=e.ray(n),s=o.dot(e.forward),l;for(let{actor:u,index:c,miss:f}of i){if(t.looks[c]!==Ca.shapes)continue;let h=a.pose(u);for(let d of u.drawing?.solids??[]){let g=OT(h,d,r,o)*s;g>=e.near&&g<=(l?.depth??Number.MAX_VALUE)&&(l={actor:u,depth:g,miss:f})}}return l}function OT(a,e,t,n){let i=ra(a,e.center.clone()),r=Sh(a,e,new P().subVectors(t,i)),o=Sh(a,e,n);if(e.kind==="sphere"){let u=-r.dot(o)/o.lengthSq(),c=r.addScaledVector(o,u).lengthSq();return c>1?1/0:u-Math.sqrt((1-c)/o.lengthSq())}let s=-1/0,l=1/0;for(let u of ia){let c=(-1-r.getComponent(u))/o.getComponent(u),f=(1-r.getComponent(u))/o.getComponent(u);s=Math.max(s,Math.min(c,f)),l=Math.min(l,Math.max(c,f))}return s<=l?s:1/0}var ec=88,Ys=76,NT=7;function kS(a,e,t,n){let i=a.project(t.position);if(i.depth<=a.near*2)return;let r=n||e==="scale"?t.rotation.clone().normalize():new Rt,o=a.pixelSize(i.depth),s=a.directionTo(t.position),l=(f,h,d=f,g=0)=>a.project(t.position.clone().addScaledVector(f,h*o).addScaledVector(d,g*o)),u=f=>ha(f%3).applyQuaternion(r),c=[];for(let f of ia){let h=u(f),d=Math.abs(h.dot(s));if(e==="rotate"){if(d<.03&&a.isFlat)continue;let g=d>.9,v=g?Xs(h)[0]:s.clone().projectOnPlane(h).normalize().negate(),m=h.clone().cross(v),x=Array.from({length:65},(b,I)=>{let L=(I/32-1)*Math.PI*(g?1:.55);return l(v,Ys*Math.cos(L),m,Ys*Math.sin(L))});c.push({kind:"ring",axis:f,direction:h,path:x});continue}if(d<.97&&c.push({kind:"axis",axis:f,direction:h,path:[l(h,14),l(h,ec)]}),d>.25){let g=b=>b.dot(s)>.01?b.negate():b,v=g(u(f+1)),m=g(u(f+2)),x=[l(v,24,m,24),l(v,44,m,24),l(v,44,m,44),l(v,24,m,44)];c.push({kind:"plane",axis:f,direction:h,path:x})}}return e==="scale"&&c.push({kind:"center",axis:2,direction:s,path:[i]}),{tool:e,pivot:t,frame:r,center:i,list:c}}function Mh({list:a,center:e},t){let n,i=NT;for(let r of a){if(r.kind==="center"&&Gt(t,e)<=11)return r;let s=r.kind==="plane"&&mS(t,r.path)?2:fS(t,r.path)+(r.kind==="plane"?4:0);s<=i&&(n=r,i=s)}return n}function FS(a,e,t,n){let{tool:i,center:r,list:o}=e;for(let{kind:s,axis:l,path:u}of o){let c=t?.kind===s&&t.axis===l;if(n&&t&&!c)continue;let f=c?xS:Ws(Gs[l]),h=c?3.5:2.5;if(s==="plane")a.trace([u],!0).fill(f,c?.6:.3).stroke(f,1.25);else if(s==="center")a.square(r,6).shadow(0).fill(c?f:vi);else{a.trace([u]).shadow(h).stroke(f,h);let[d,g]=u;if(s==="ring"||!d||!g)continue;i==="scale"?a.square(g,5):a.arrowHead(d,gn(d,g,1+7/Gt(d,g)),16),a.shadow(0).fill(f)}}i!=="scale"&&a.circle(r,3).shadow(0).fill(vi)}function US(a,e,{pivot:t,center:n},i,r,o){let s=e.pixelSize(e.depthOf(t.position)),l=Ws(Gs[i.axis]),u=(c,f)=>t.position.clone().addScaledVector(c,f*s);if(i.kind==="axis"){let c=e.projectSegment(u(i.direction,-4e3),u(i.direction,4e3));c&&a.trace([c]).stroke(l,1,.7)}else if(o.tool==="rotate"){let c=e.onPlane(r,t.position,o.axis)?.sub(t.position).normalize();if(!c)return;let f=Dt.degToRad(o.degrees%360),h=Array.from({length:49},(d,g)=>e.project(u(c.clone().applyAxisAngle(o.axis,f*g/48),Ys)));a.trace([[n,...h]],!0).fill(l,.3).stroke(l,1.25)}}function BS(a,{left:e,top:t,right:n,bottom:i}){a.context.beginPath(),a.context.rect(e+.5,t+.5,n-e,i-t),a.fill(Vn,.08).stroke(Vn,1)}function OS(a,e,t){let n=e.project(t);a.circle(n,10).fill(Vn,.2).shadow(2).stroke(Vn,2),a.circle(n,2).fill(Vn);let i=t.toArray().map(r=>Number(r.toFixed(3)));a.tag(i.join(", "),{x:n.x,y:n.y-26},vi)}function NS(a,e){let t={x:42,y:e.height-42},n=[...ia].sort((i,r)=>e.forward.getComponent(r)-e.forward.getComponent(i));for(let i of n){let r=ha(i),o={x:t.x+r.dot(e.right)*26,y:t.y-r.dot(e.up)*26};if(e.isFlat&&i===e.gridAxis)continue;let s=Ws(Gs[i]);a.trace([[t,o]]).stroke(s,2),a.circle(o,8).fill(s),a.text("XYZ".charAt(i),{x:o.x,y:o.y+.5},Hr,!1)}}var zo={};pM(zo,{isLocal:()=>Si,isSnapping:()=>tr,isStep:()=>_g,setStep:()=>Lh,shiftStep:()=>Zs,showsGrid:()=>Wr,showsHelp:()=>ar,steps:()=>Za,tool:()=>pa});var pa=_e("move"),Si=_e(!1),tr=Ht("viewport.snap",!0),Wr=Ht("viewport.grid",!0),ar=_e(!1),zT={move:1,rotate:15,scale:.25},HT={move:[.01,.05,.1,.25,.5,1,2,5,10,50,100,500,1e3],rotate:[1,5,10,15,30,45,90],scale:[.01,.05,.1,.25,.5,1,2,5,10]},Za=Ht("viewport.steps",zT);function _g(a){return a>=1e-6&&a<=1e9}function Lh(a,e){Za.value={...Za.value,[a]:e}}function Zs(a,e){let t=Za.value[a],n=HT[a];Lh(a,(e?n.find(i=>i>t):n.findLast(i=>i<t))??t)}var VT={move:"Move",rotate:"Rotate",scale:"Scale"};function wh(a,e){let t=new Set;for(let i of e){let r=a.get(i);r&&t.add(a.editable(r))}let n=({parent:i})=>i===void 0?void 0:a.get(i);return[...t].filter(i=>{let r=n(i);for(let o=a.actors.length;r&&o>0;o--){if(t.has(r))return!1;r=n(r)}return!0})}function HS(a,e){let t=_i(),n=new P;for(let o of e)n.add(a.pose(o,t).position);n.divideScalar(e.length);let i,r=1/0;for(let o of e){let s=a.pose(o,t).position.distanceTo(n);s<r*.999&&(i=o,r=s)}return i&&a.pose(i)}function Sg(a,e,t){let{position:n,rotation:i,scale:r}=fh(a);if(e.tool==="move")n.add(e.by);else if(e.tool==="rotate"){if(e.degrees%360===0)return a;let o=new Rt().setFromAxisAngle(e.axis,Dt.degToRad(e.degrees));n.sub(t.position).applyQuaternion(o).add(t.position);let{x:s,y:l,z:u,w:c}=i.premultiply(o).normalize();i.set(Qi(s),Qi(l),Qi(u),Qi(c))}else{let o=t.rotation.clone().normalize(),s=o.clone().invert();n.sub(t.position).applyQuaternion(s).multiply(e.by),n.applyQuaternion(o).add(t.position);for(let l of ia){let u=ji(ha(l).applyQuaternion(i).applyQuaternion(s));r.setComponent(l,r.getComponent(l)*e.by.getComponent(u))}}return{position:zS(n,a.position),rotation:i,scale:zS(r,a.scale)}}function zS(a,e){for(let t of ia){let n=a.getComponent(t),i=e.getComponent(t);a.setComponent(t,Math.abs(n-i)<1e-12?i:Qi(n))}return a}var qr=class{constructor(e,t){this.store=e;this.roots=t;let n=new Map;for(let i of e.actors){let r=i.parent??i.maker;if(r===void 0)continue;let o=n.get(r);o?o.push(i):n.set(r,[i])}for(let i of t)this.before.set(i.id,{pose:e.pose(i)});for(let i of this.before.keys())for(let r of n.get(i)??[])this.before.has(r.id)||this.before.set(r.id,{pose:e.pose(r),leader:i})}store;roots;preview=new Map;before=new Map;update(e){for(let[t,{pose:n,leader:i}]of this.before){let r=i===void 0?void 0:this.before.get(i)?.pose,o=i===void 0?void 0:this.preview.get(i);this.preview.set(t,r&&o?hh(n,r,o):e(n,t))}this.store.show(this.preview)}withdraw(){this.store.withdraw(this.preview)}label(e){let t=this.roots.length===1?this.roots[0]?.name:`${this.roots.length} actors`;return`${VT[e]} ${t}`}edits(){return this.roots.flatMap(({id:e})=>{let t=this.before.get(e)?.pose,n=this.preview.get(e);if(!t||!n||!this.store.get(e))return[];let i=Qu(t),r=Qu(n);return r.every((o,s)=>o===i[s])?[]:[{op:"move",actor:e,transform:r}]})}};var bg=["X","Y","Z"];function VS(a,e,t,n){if(e.tool==="rotate")return GT(a,e,t,n);let i=ia.filter(u=>t.kind==="center"||u===t.axis==(t.kind==="axis"));if(e.tool==="scale")return qT(e,t,i,n);let{position:r}=e.pivot,o=t.kind==="axis"?a.directionTo(r).projectOnPlane(t.direction).normalize():t.direction,s=u=>{let[c,f]=t.path;if(t.kind!=="axis"||!c||!f)return u;let h=((u.x-c.x)*(f.x-c.x)+(u.y-c.y)*(f.y-c.y))/Gt(c,f)**2;return gn(c,f,h)},l=WS(a,r,o,e.frame,i,s(n));return(u,c)=>l(s(u),c)}function GS(a,e,t){let n=ia.filter(i=>i!==a.gridAxis);return WS(a,e,ha(a.gridAxis),new Rt,n,t)}function WS(a,e,t,n,i,r){let o=a.onPlane(r,e,t),s=n.clone().invert();return(l,u)=>{let c=a.onPlane(l,e,t);if(!o||!c)return;let f=Gr(a.pixelSize(a.depthOf(e))),h=c.sub(o).applyQuaternion(s),d=new P;for(let v of i)d.setComponent(v,Vr(h.getComponent(v),u??f));let g=i.map(v=>`${bg[v]} ${XS(d.getComponent(v))}`).join("   ");return{change:{tool:"move",by:d.applyQuaternion(n)},text:g}}}function GT(a,{pivot:e},t,n){let i=t.direction,r=c=>a.onPlane(c,e.position,i)?.sub(e.position),o=Math.abs(a.directionTo(e.position).dot(i))<.25,s=WT(t.path,n),l=r(n),u=0;return(c,f)=>{if(o)u=((c.x-n.x)*s.x+(c.y-n.y)*s.y)/Ys;else{let d=r(c);if(!d)return;l&&(u+=Math.atan2(l.clone().cross(d).dot(i),l.dot(d))),l=d}let h=Vr(Dt.radToDeg(u),f??.1);return{change:{tool:"rotate",axis:i,degrees:h},text:`${bg[t.axis]} ${XS(h)}\xB0`}}}function WT(a,e){let t={x:1,y:0},n=1/0;return a.forEach((i,r)=>{let o=a[r-1];if(!o)return;let s=Gt(o,i),l=Gt(e,gn(o,i,ju(e,o,i)));l>=n||s===0||(n=l,t={x:(i.x-o.x)/s,y:(i.y-o.y)/s})}),t}function qT({pivot:a,center:e},t,n,i){let r=t.kind==="center"?{x:ec*Math.SQRT1_2,y:-ec*Math.SQRT1_2}:XT(t,e),o=r.x**2+r.y**2;return(s,l)=>{let u=((s.x-i.x)*r.x+(s.y-i.y)*r.y)/o,c=qS(a.scale,n),f=Mg(a.scale,n,Vr(c*u,l??Gr(c/100)),l),h=f.clone().multiply(a.scale),d=n.map(g=>`${bg[g]} ${Number(h.getComponent(g).toFixed(4))}`);return{change:{tool:"scale",by:f},text:d.join("   ")}}}function XT({kind:a,path:e},t){let n=(a==="axis"?e[1]:e[2])??t,i=Gt(n,t)||1,r=Math.max(i,ec*.6)/i;return{x:(n.x-t.x)*r,y:(n.y-t.y)*r}}function qS(a,e){return Math.max(...e.map(t=>Math.abs(a.getComponent(t))))||1}function Mg(a,e,t,n){let i=qS(a,e),r=n===void 0?i/100:i-(Math.ceil(Qi(i/n))-1)*n,o=new P(1,1,1);for(let s of e)o.setComponent(s,Math.max(r,i+t)/i);return o}function XS(a){return a>0?`+${a}`:`${a}`}function $S(a,{tool:e,pivot:t,step:n,local:i},r,o){let s=i||e==="scale"?t.rotation.clone().normalize():new Rt,l=s.clone().invert(),u=v=>{let m=v.clone().applyQuaternion(l),x=ji(m);return ha(x).multiplyScalar(Math.sign(m.getComponent(x))).applyQuaternion(s)},c=u(a.isFlat?a.forward.clone().negate():ha(2)),f=u(a.right.clone().projectOnPlane(c)),h=new P().crossVectors(c,f),d={right:f,up:h,out:c}[r];if(e==="move")return{tool:e,by:d.multiplyScalar(o)};if(e==="rotate")return{tool:e,axis:{right:c,up:f,out:h}[r],degrees:-o};let g=ji(d.applyQuaternion(l));return{tool:e,by:Mg(t.scale,[g],o,n)}}var Js=class{actors=[];version=0;isLoaded=!1;byId=new Map;drawings=new Map;transforms=new Float64Array(1024*Gn);previews=[];get(e){return this.byId.get(e)}editable(e){let t=e;for(let n=0;n<64&&t.maker!==void 0;n++)t=this.byId.get(t.maker)??t;return t}pose(e,t=_i()){for(let n=this.previews.length-1;n>=0;n--){let i=this.previews[n]?.get(e.id);if(i)return qs(Qu(i),0,t)}return qs(this.transforms,e.row*Gn,t)}bounds(e){let t=new pn,n=_i(),i=new P;for(let r of e){this.pose(r,n);let{drawing:o}=r;if(o?.color===void 0){t.expandByPoint(n.position);continue}let{min:s,max:l}=o.bounds,u=n.rotation.w===1?7:1;for(let c=0;c<8;c+=u)i.set(c&1?l.x:s.x,c&2?l.y:s.y,c&4?l.z:s.z),t.expandByPoint(ra(n,i))}return t}show(e){this.previews.includes(e)||this.previews.push(e),this.version++}withdraw(e){this.previews=this.previews.filter(t=>t!==e),this.version++}apply(e){let{reset:t,drawings:n,actors:i,moved:r,removed:o}=e;t&&(this.actors.length=0,this.byId.clear(),this.drawings.clear(),this.isLoaded=!1);for(let{id:l,shapes:u}of n)this.drawings.set(l,new _h(u));for(let l of o)this.remove(l);for(let l of i)this.put(l);for(let l=0;l<r.length;l+=Gn+1){let u=this.byId.get(r[l]??-1);u&&this.transforms.set(r.slice(l+1,l+1+Gn),u.row*Gn)}e.more||(this.isLoaded=!0);let s=t||i.length+r.length+o.length>0;return s&&this.version++,s}put({id:e,name:t,class:n,parent:i,maker:r,drawing:o,transform:s}){let l=this.byId.get(e)?.row??this.actors.length;if((l+1)*Gn>this.transforms.length){let f=new Float64Array(this.transforms.length*2);f.set(this.transforms),this.transforms=f}let u=o===void 0?void 0:this.drawings.get(o),c={id:e,name:t,class:n,parent:i,maker:r,drawing:u,row:l};this.actors[l]=c,this.byId.set(e,c),this.transforms.set(s,l*Gn)}remove(e){let t=this.byId.get(e);if(!t)return;this.byId.delete(e);let n=this.actors.pop();!n||n===t||(this.transforms.copyWithin(t.row*Gn,n.row*Gn,(n.row+1)*Gn),n.row=t.row,this.actors[n.row]=n)}};var Ch=class{constructor(e){this.source=e}source;store=new Js;error;waiting=[];isRunning=!1;refresh(){let e=new Promise(t=>this.waiting.push(t));return this.isRunning||this.run(),e}async run(){this.isRunning=!0;let e=!0;for(;e;){let t=this.waiting.splice(0),n=await this.round();for(let i of t)i();await this.source.rest(),e=this.waiting.length>0||n&&this.source.isLive()}this.isRunning=!1}async round(){let e=!1;try{for(let t=!0;t;){let n=await this.source.fetch();e=this.store.apply(n)||e,t=n.more,this.error=void 0,this.source.notify(t)}return e}catch(t){return this.error=t instanceof Error?t.message:String(t),this.source.notify(!1),!1}}};var $T=33,tc=new Map,KS,xn=_e(void 0),bi=_e(0);function KT(){let a=0,e=0;return({isLoaded:t,actors:n})=>{let i=performance.now();return(t?i<e:n.length<a)?!1:(a=n.length*4,e=1/0,Lg().then(Lg).then(()=>{e=i+(performance.now()-i)*5}),!0)}}function Lg(){return new Promise(a=>requestAnimationFrame(a))}function YT(a){let e=0,t=KT(),n=new Ch({fetch:async()=>{if(tc.get(a)!==n)throw new Error("This world is gone.");return Bt.call("scene",{world:a})},rest:async()=>{let i=e+$T-performance.now();await new Promise(r=>setTimeout(r,i)),e=performance.now(),await Lg()},isLive:()=>{let i=Sn.peek();return i?.key===a&&i.kind!=="editor"&&!i.paused},notify:i=>{(!i||t(n.store))&&bi.value++}});return n}var ZT=Xe(()=>aa.value?.worlds.map(({key:a})=>a).join());function YS(){return ut(()=>{let a=Pc.value,e=Ue.value,t=ZT.value?.split(",").map(Number)??[];nn.value,wi.value,!(!Li.value||!t.includes(e))&&ta(()=>Aa(()=>{for(let i of tc.keys())(a!==KS||!t.includes(i))&&tc.delete(i);KS=a;let n=tc.get(e)??YT(e);tc.set(e,n),xn.value=n,n.refresh()}))})}async function Ih(a,e){let t=xn.peek(),n=a.edits();n.length>0&&t?.store===a.store&&await ul(a.label(e),n)&&await t.refresh(),a.withdraw(),bi.value++}var JT=4;function jT({shiftKey:a,ctrlKey:e,metaKey:t}){return e||t?"toggle":a?"add":"replace"}function JS(a,e){nt(Array.from(a,({id:t})=>({actor:t})),e)}function jS(a,e,t){let n=jT(t),i=a.handles(),r=i&&Mh(i,e),o=a.actorAt(e),s=()=>{if(i&&r){let c=VS(a.camera,i,r,e),f=ZS(a,i.tool,c);return{...f,handle:r,draw(h){let d=f.latest()?.change;d&&US(h,a.camera,i,r,e,d),f.draw?.(h)}}}let l=i&&Gt(i.center,e)<=10,u=a.gripAt(e)??(l?i.pivot.position:void 0);return!u||n==="add"?QT(a,e,n):ZS(a,"move",GS(a.camera,u,e))};return{handle:r,move(l,u){Gt(e,l)<JT||(a.gesture=s(),a.gesture.move?.(l,u))},finish(){(o||!r)&&JS(o?[o]:[],n)}}}function QT(a,e,t){let n=yi([e]);return{cursor:"crosshair",move(i){n=yi([e,i])},draw:i=>BS(i,n),finish(){JS(new Set(PS(a.sight(),n).map(i=>a.store.editable(i))),t)}}}function ZS(a,e,t){let n=a.subject(),i=new qr(a.store,n?.roots??[]),r;return{cursor:"grabbing",latest:()=>r,move(o,{ctrlKey:s,metaKey:l}){let u=tr.peek()!==(s||l),c=t(o,u?Za.peek()[e]:void 0);!c||!n||c.text===r?.text||(r=c,i.update(f=>Sg(f,c.change,n.pivot)))},draw(o){let{pointer:s}=a;r&&s&&o.tag(r.text,{x:s.x,y:s.y-26},vi)},finish:()=>{Ih(i,e)},cancel:()=>i.withdraw()}}function QS(a,e,t,n){let i=a.subject();if(!i)return;let{roots:r,pivot:o}=i,s=pa.peek(),l=new qr(a.store,r),u=0,c=()=>{let f=Za.peek()[s];u+=n*f;let h=$S(a.camera,{tool:s,pivot:o,step:f,local:Si.peek()},t,u);l.update(d=>Sg(d,h,o))};return c(),{key(f){let h=f.type==="keydown";f.code===e&&h?c():(f.code===e||h)&&a.end("finish")},finish:()=>{Ih(l,s)},cancel:()=>l.withdraw()}}function eb(a){let e=Za.peek().move,t=new qr(a.store,a.subject()?.roots??[]);t.update(n=>{let i=fh(n);return i.position.fromArray(n.position.toArray().map(r=>Vr(r,e))),i}),Ih(t,"move")}var tb=.006,eE=180,tE={KeyW:[0,0,1],KeyS:[0,0,-1],KeyA:[-1,0,0],KeyD:[1,0,0],KeyE:[0,1,0],KeyQ:[0,-1,0]};function Ho(a,e){a.camera.setView(e),a.redraw()}function ab(a,e,t=!0){let{camera:n}=a,i=a.store.bounds(e),r=i.getCenter(new P),o=i.isEmpty()?30:n.distanceToFit(i);if(a.animation=void 0,a.redraw(),!t||matchMedia("(prefers-reduced-motion: reduce)").matches){n.moveTo(r,o);return}let s={target:n.target.clone(),distance:n.distance,time:performance.now()};a.animation=l=>{let u=Dt.smoothstep(l-s.time,0,eE);return n.moveTo(s.target.clone().lerp(r,u),Dt.lerp(s.distance,o,u)),u<1}}function ac(a,e=!0){ab(a,a.store.actors,e)}function Xr(a){let{store:e}=a,t=new Set(ct.peek()),n=e.actors.filter(i=>t.has(i.id)||t.has(e.editable(i).id));ab(a,n.length>0?n:e.actors)}function nb(a,e){let{camera:t}=a,n=t.isFlat?void 0:Ks(a.sight(),e)??t.onGrid(e);return n&&t.depthOf(n)<t.distance*4?n:t.unproject(e)}function ib(a,e,t){a.animation=void 0,a.camera.zoom(t,nb(a,e)),a.redraw()}function rb(a,e){let t=a.camera.depthOf(nb(a,e)),n=e;return a.animation=void 0,{cursor:"grabbing",move(i){a.camera.pan(i.x-n.x,i.y-n.y,t),n=i}}}function ob(a,e){let{camera:t}=a,n=new Map,i=1,r=e,o=0,s=l=>{let u=t.distance*i*Dt.clamp((l-o)/1e3,0,.1),c=t.target.clone();for(let[f,h,d]of n.values())c.addScaledVector(t.right,f*u).addScaledVector(t.forward,d*u),c.z+=h*u;return t.moveTo(c),o=l,n.size>0};return a.animation=void 0,{cursor:"grabbing",move(l){l.x===r.x&&l.y===r.y||(t.orbit((r.x-l.x)*tb,(l.y-r.y)*tb),r=l)},key({code:l,type:u,shiftKey:c}){let f=tE[l];i=c?2.4:.8,!(!f||t.isFlat)&&(n.size===0&&(o=performance.now()),u==="keydown"?n.set(l,f):n.delete(l),a.animation=s)},finish:()=>n.clear(),cancel:()=>n.clear()}}var sb=60,Ah=Math.PI/24,Eh=1.25,aE={ArrowRight:["right",1],ArrowLeft:["right",-1],ArrowUp:["up",1],ArrowDown:["up",-1],PageUp:["out",1],PageDown:["out",-1]};function Th(a){a.value=!a.value}var nE={w:()=>pa.value="move",e:()=>pa.value="rotate",r:()=>pa.value="scale",x:()=>Th(Si),s:()=>Th(tr),g:()=>Th(Wr),h:()=>Th(ar),"[":()=>Zs(pa.value,!1),"]":()=>Zs(pa.value,!0),1:a=>Ho(a,"perspective"),2:a=>Ho(a,"top"),3:a=>Ho(a,"front"),4:a=>Ho(a,"side"),f:Xr,home:ac,end:eb,j:({camera:a})=>a.orbit(-Ah,0),l:({camera:a})=>a.orbit(Ah,0),i:({camera:a})=>a.orbit(0,Ah),k:({camera:a})=>a.orbit(0,-Ah),"+":({camera:a})=>a.zoom(1/Eh),"=":({camera:a})=>a.zoom(1/Eh),"-":({camera:a})=>a.zoom(Eh)};function lb(a,e){let{gesture:t,pointer:n}=a;if(t&&(e.key==="Escape"?a.end("cancel"):t.key?.(e),n&&["Control","Meta"].includes(e.key)&&t.move?.(n,e),a.gesture||e.key==="Escape"))return!0;if(e.type!=="keydown"||(e.ctrlKey||e.metaKey||e.altKey)&&!e.getModifierState("AltGraph"))return!1;if(e.key==="Escape"&&ar.value)return ar.value=!1,!0;let r=aE[e.key];if(r)return iE(a,e,...r),!0;let o=nE[e.key.toLowerCase()];return o?.(a),o!==void 0}function iE(a,e,t,n){!e.shiftKey&&a.subject()?e.repeat||(a.gesture=QS(a,e.code,t,n)):t==="out"?a.camera.zoom(Eh**n):t==="right"?a.camera.pan(-n*sb,0):a.camera.pan(0,n*sb)}var rE=0,cb=1,oE=2;function sE(a,e,t){let{button:n,altKey:i,shiftKey:r}=t;return n===rE&&!i?jS(a,e,t):n>oE?void 0:r||n===cb||a.camera.isFlat&&!i?rb(a,e):ob(a,e)}function ub(a,e){let{camera:t}=a,n=t.isFlat?void 0:Ks(a.sight(),e);return a.snapped(n??t.onGrid(e)??t.unproject(e))}function lE(a){try{let e=JSON.parse(a);return typeof e.class=="string"?{class:e.class}:typeof e.prefab=="string"?{prefab:e.prefab}:void 0}catch{return}}function db(a,e,t){let n=(r,o)=>e.addEventListener(r,s=>{o(s),a.redraw()},{signal:t,passive:!1}),i=({clientX:r,clientY:o})=>{let{left:s,top:l}=e.getBoundingClientRect();return{x:r-s,y:o-l}};n("pointerdown",r=>{r.isPrimary&&(e.focus(),a.end("finish"),e.setPointerCapture(r.pointerId),a.pointer=i(r),a.gesture=sE(a,a.pointer,r))}),n("pointermove",r=>{r.isPrimary&&(a.pointer=i(r),a.gesture?.move?.(a.pointer,r))}),n("pointerup",r=>r.isPrimary&&a.end("finish")),n("pointercancel",()=>a.end("cancel")),n("blur",()=>a.end("cancel")),n("pointerleave",()=>{a.pointer=void 0}),n("dblclick",r=>a.actorAt(i(r))&&uE(r)&&Xr(a)),n("contextmenu",r=>r.preventDefault()),n("mousedown",r=>r.button===cb&&r.preventDefault()),n("wheel",r=>{if(r.preventDefault(),a.gesture)return;let o=r.deltaY*(r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:33),s=Dt.clamp(o*(r.ctrlKey?.01:.0018),-.5,.5);ib(a,i(r),Math.exp(s))});for(let r of["keydown","keyup"])n(r,o=>{lb(a,o)&&(o.preventDefault(),o.stopPropagation())});for(let r of["dragenter","dragover"])n(r,o=>{!o.dataTransfer?.types.includes(dl)||!et.peek()||(o.preventDefault(),o.dataTransfer.dropEffect="copy",a.dropPoint=ub(a,i(o)))});n("dragleave",()=>{a.dropPoint=void 0}),n("drop",r=>{r.preventDefault(),a.dropPoint=void 0;let o=lE(r.dataTransfer?.getData(dl)??"");o&&(e.focus(),Yo(o,ub(a,i(r)).toArray()))})}function uE({shiftKey:a,ctrlKey:e,metaKey:t,altKey:n}){return!(a||e||t||n)}function fb(){let a;async function e(t){await xn.peek()?.refresh(),t.withdraw(),bi.value++}return ut(()=>{let t=Fc.value;ta(()=>{let n=xn.value?.store;if(!t||!n){a&&e(a),a=void 0;return}a??=new qr(n,wh(n,[...t.keys()])),a.update((i,r)=>{let o=t.get(r);if(!o)return i;let s=qs(o.to,0);return o.from?hh(s,qs(o.from,0),i):s}),bi.value++})})}var hb=200,pb=300,mb=6,cE=200;function gb({camera:a}){return{left:0,top:0,right:a.width,bottom:a.height}}function xb(a,e){let{store:t,camera:n,layout:i}=e,r=gb(e),o=[];i.actors.forEach((l,u)=>{i.looks[u]!==Ca.dot&&(i.radius[u]??0)>=6&&l.drawing?.labels.length&&o.push({actor:l,index:u})}),o.sort((l,u)=>(i.depth[l.index]??0)-(i.depth[u.index]??0));let s=[];for(let{actor:l,index:u}of o.slice(0,hb*4)){let c=t.pose(l);for(let{at:f,text:h,color:d}of l.drawing?.labels??[]){let g=n.project(ra(c,f.clone()));if(g.depth<n.near||!Vs(r,g))continue;let v={x:i.x[u]??0,y:i.y[u]??0};Gt(g,v)<12&&!l.drawing?.bounds.containsPoint(f)&&(g.y=v.y-10-Math.min(30,(i.radius[u]??0)*.6));let m=a.measure(h,g);if(!s.some(x=>ch(x.rect,m))&&s.push({actor:l,text:h,color:d,at:g,rect:m})===hb)return s}}return s}function yb(a,e){for(let{text:t,at:n,color:i}of e)a.text(t,n,Ws(i))}function wg(a,e,t,n,i){let{store:r,camera:o,layout:s}=e,l=s.indexOfRow[t.row]??-1;if(l<0)return;let{drawing:u}=t;if(s.looks[l]!==Ca.shapes||!u){let d=s.x[l]??0,g=s.y[l]??0,v=(s.radius[l]??0)+4,m=[{x:d-v,y:g},{x:d,y:g-v},{x:d+v,y:g},{x:d,y:g+v}];return a.trace([m],!0).stroke(n,2,i),yi(m)}let c=r.pose(t),f=u.solids.map(d=>bh(o,c,d)),h=$s(o,c,u.segments);return a.trace(h).stroke(n,1.5,i*(f.length?.6:1)),a.trace(f,!0).stroke(Hr,6.5,i*.7).stroke(n,4,i),a.context.globalCompositeOperation="destination-out",a.fill("#000"),a.context.globalCompositeOperation="source-over",a.fill(n,.14*i),yi((f.length?f:h).flat())}function vb(a,e,t){wg(a,e,t,vi,.55)}function _b(a,e,t){let{store:n,layout:i}=e;if(t.length>pb)return dE(a,e,t),[];let r=new Set(t),o=i.constructed.filter(s=>r.has(n.editable(s)));for(let s of o.slice(0,pb))wg(a,e,s,Vn,.55);return t.flatMap(s=>{let l=wg(a,e,s,Vn,1);return!l||t.length>mb||!ch(l,gb(e))?[]:[{text:s.name,at:{x:(l.left+l.right)/2,y:l.bottom+16}}]})}function Sb(a,e,t){let n=[t];for(let{text:i,at:r}of e){let o={...r};for(let s of n.sort((l,u)=>l.top-u.top))ch(s,a.measure(i,o))&&(o.y=s.bottom+14);n.push(a.measure(i,o)),a.tag(i,o,Vn)}}function dE({context:a},{camera:e,layout:t},n){let i=(e.width>>2)+1,r=new Uint8Array(i*((e.height>>2)+1));a.fillStyle=Vn;for(let o of n){let s=t.indexOfRow[o.row]??-1;if(s<0)continue;let l=t.x[s]??0,u=t.y[s]??0,c=(u>>2)*i+(l>>2);r[c]===0&&(r[c]=1,a.fillRect(Math.round(l)-2,Math.round(u)-2,5,5))}}function bb(a,{store:e,camera:t},n){let i=n.flatMap(({actor:r})=>{if(!r)return[];let o=(s,l)=>l===void 0?[]:[{kind:s,from:e.get(r.id),to:e.get(l)}];return[...o("parent",r.parent?.id),...o("owner",r.owner?.id===r.parent?.id?void 0:r.owner?.id),...r.references.flatMap(s=>o("reference",s))]});for(let{kind:r,from:o,to:s}of i.slice(0,cE)){let l=o&&s&&t.projectSegment(e.pose(o).position,e.pose(s).position);if(!l)continue;let[u,c]=l,f=Gt(u,c);if(f<24)continue;let h=yS[r],d=gn(u,c,1-10/f),g=r==="reference"||f>5e3?[]:[5,5];a.trace([[u,gn(u,c,1-16/f)]]).shadow(1.5).stroke(h,1.5,1,g),a.arrowHead(u,d,10).shadow(0).fill(h),i.length<=mb&&f>120&&a.text(r==="reference"?s.name:`${r}: ${s.name}`,gn(u,c,.65),h)}}var hE=new Js;function js(a,e){let t;return()=>{let n=a();return(!t||n.some((i,r)=>i!==t?.inputs[r]))&&(t={inputs:n,result:e()}),t.result}}var Ph=class{constructor(e,t){this.renderer=e;this.pen=t}renderer;pen;camera=new gh;viewName=_e("perspective");readout=_e({cell:1,position:""});gesture;pointer;dropPoint;animation;layout=new ph;request;get store(){return xn.peek()?.store??hE}sight=js(()=>[this.store,this.store.version,this.camera.version],()=>(this.layout.update(this.store,this.camera,this.renderer.budget),{store:this.store,camera:this.camera,layout:this.layout}));selectedIds=js(()=>[ct.peek()],()=>new Set(ct.peek()));selected=js(()=>[this.store,this.store.version,ct.peek()],()=>ct.peek().map(e=>this.store.get(e)).filter(e=>e!==void 0));subject=js(()=>[this.store,this.store.version,ct.peek(),et.peek()],()=>{let e=et.peek()?wh(this.store,ct.peek()):[],t=HS(this.store,e);return t&&{roots:e,pivot:t}});labels=js(()=>[this.sight()],()=>xb(this.pen,this.sight()));contextsRestored=0;drawScene=js(()=>[this.sight(),Wr.peek(),devicePixelRatio,this.contextsRestored],()=>this.renderer.draw(this.sight(),Wr.peek()));handles(){let e=this.subject()?.pivot;return e&&kS(this.camera,pa.peek(),e,Si.peek())}actorAt(e){let t=vg(this.sight(),e)??this.labels().find(({rect:n})=>Vs(n,e))?.actor;return t&&this.store.editable(t)}gripAt(e){let t=this.selectedIds(),n=r=>t.has(r.id)||t.has(this.store.editable(r).id),i=this.subject()&&vg(this.sight(),e,n);return i&&(Ks(this.sight(),e,n)??this.store.pose(i).position)}snapped(e,t=tr.peek()){let{camera:n}=this,i=n.pixelSize(Math.max(n.near,n.depthOf(e))),r=t?Za.peek().move:Gr(i),o=(s,l)=>Vr(s,l===n.gridAxis?1e-4:r);return new P(...e.toArray().map(o))}end(e){let{gesture:t}=this;this.gesture=void 0,t?.[e]?.(),this.redraw()}redraw(){this.request??=requestAnimationFrame(e=>{this.request=void 0,this.animation?.(e)?this.redraw():this.animation=void 0,this.draw()})}contextRestored(){this.contextsRestored++,this.redraw()}dispose(){this.end("cancel"),this.request!==void 0&&cancelAnimationFrame(this.request),this.renderer.dispose()}draw(){this.drawScene(),this.drawOverlay(),this.report()}drawOverlay(){let{pen:e,camera:t,gesture:n,pointer:i}=this,r=this.sight(),o=this.selected(),s=this.handles(),l=i&&!n,u=l&&s?Mh(s,i):n?.handle,c=l&&!u?this.actorAt(i):void 0,f=c!==void 0&&this.selectedIds().has(c.id);e.begin(t.width,t.height),c&&!f&&vb(e,r,c);let h=_b(e,r,o);yb(e,this.labels()),bb(e,r,la.peek()),Sb(e,h,yi(s?.list.flatMap(({path:g})=>g)??[])),s&&FS(e,s,u,n!==void 0),this.dropPoint&&OS(e,t,this.dropPoint),NS(e,t),n?.draw?.(e),i&&c&&!f&&e.tag(`${c.name} \xB7 ${c.class}`,{x:i.x,y:i.y-22},vi);let d=u?"grab":l&&this.gripAt(i)?"move":"";e.context.canvas.style.cursor=n?.cursor??d}report(){let{camera:e,pointer:t}=this,n=t&&e.onGrid(t),i=n?this.snapped(n,!1).toArray().join(", "):"",r=Number(AS(e).toPrecision(1)),o=e.onGrid({x:e.width/2,y:e.height/2}),s=o&&(e.isFlat||e.depthOf(o)<e.distance*3),l=this.snapped(s?o:e.target).toArray();Aa(()=>{this.viewName.value=e.view;let u=this.readout.peek();(u.cell!==r||u.position!==i)&&(this.readout.value={cell:r,position:i}),l.join()!==io.peek().join()&&(io.value=l)})}};function Mb(a,e){let t=e.getContext("2d"),n=t&&pE(a);if(!t||!n)return;let i=new Ph(n,new dh(t)),r=new AbortController;db(i,e,r.signal),a.addEventListener("webglcontextrestored",()=>i.contextRestored(),{signal:r.signal}),i.camera.resize(e.clientWidth,e.clientHeight);let o=new ResizeObserver(()=>{i.camera.resize(e.clientWidth,e.clientHeight),i.draw()});o.observe(e);let s=[YS(),fb(),mE(i),nc(xn,()=>i.end("cancel")),nc(et,()=>i.end("cancel")),nc(Ai,()=>Xr(i)),ut(()=>{let{tool:u,isLocal:c,isSnapping:f,showsGrid:h,steps:d}=zo;for(let g of[ct,la,u,c,f,h,d])g.value;i.redraw()}),nc(bi,()=>i.redraw())];return{view:i,unmount:()=>{for(let u of s)u();o.disconnect(),r.abort(),i.dispose()}}}function pE(a){let e=new Map,t=n=>{let i=e.get(n)??Rc(n);return e.set(n,i),i};try{return new vh(a,t)}catch{return}}function nc(a,e){let t=!0;return ut(()=>{a.value,t||ta(e),t=!1})}function mE(a){let e,t=!1,n=()=>[a.camera.distance,...a.camera.eye].join(),i=ut(()=>{bi.value,t||=e!==void 0&&e!==n(),!t&&(ac(a,!1),e=n(),t=a.store.isLoaded)}),r=Xe(()=>st.value?.path),o=nc(r,async()=>{!t||st.peek()?.undo.length!==0||(await xn.peek()?.refresh(),ac(a,!1))});return()=>{i(),o()}}var gE=[["perspective","Perspective"],["top","Top"],["front","Front"],["side","Side"]],Lb=[{tool:"move",name:"Move",shortcut:"W",Icon:Bl},{tool:"rotate",name:"Rotate",shortcut:"E",Icon:Wl},{tool:"scale",name:"Scale",shortcut:"R",Icon:Xl}],Vo=14;function ic({name:a,shortcut:e,pressed:t,disabled:n,run:i,children:r}){return p("button",{type:"button",title:`${a} (${e})`,"aria-label":a,"aria-pressed":t,disabled:n,onClick:i,children:r})}function Cg({setting:a,...e}){let t=()=>{a.value=!a.value};return p(ic,{...e,pressed:a.value,run:t})}function xE({tool:a,name:e,done:t}){let[n,i]=Mc(void 0),r=s=>{let l=Number(s.replace(",","."));_g(l)?Lh(a,l):rn("error",`"${s}" is no step. Give a number above 0, such as 0.5.`),i(void 0)},o=s=>{if(s.key==="ArrowUp"||s.key==="ArrowDown")Zs(a,s.key==="ArrowUp"),i(void 0);else if(s.key==="Enter"||s.key==="Escape")s.key==="Escape"&&(s.currentTarget.value=String(Za.value[a])),t();else return;s.preventDefault(),s.stopPropagation()};return p("input",{"aria-label":`${e} step`,title:`${e} step${a==="rotate"?" in degrees":""} ([ and ])`,inputMode:"decimal",value:n??Za.value[a],onFocus:s=>s.currentTarget.select(),onInput:s=>i(s.currentTarget.value),onBlur:s=>r(s.currentTarget.value),onKeyDown:o})}function wb({view:a,focusScene:e}){let t=Si.value||pa.value==="scale";return p("div",{class:"viewport-toolbar",role:"toolbar","aria-label":"Viewport tools",onClickCapture:({target:i,detail:r})=>{r>0&&!(i instanceof HTMLInputElement)&&e()},children:[et.value&&p(We,{children:[p("div",{class:"viewport-group",children:[Lb.map(({tool:i,name:r,shortcut:o,Icon:s})=>p(ic,{name:r,shortcut:o,pressed:pa.value===i,run:()=>{pa.value=i},children:p(s,{size:Vo})},i)),p(ic,{name:t?"Local axes":"World axes",shortcut:"X",disabled:pa.value==="scale",run:()=>{Si.value=!t},children:[t?p(bn,{size:Vo}):p(po,{size:Vo}),p("span",{class:"viewport-space",children:t?"Local":"World"})]})]}),p("div",{class:"viewport-group",children:[p(Cg,{name:"Snap",shortcut:"S, or hold Ctrl in a drag",setting:tr,children:p(Fl,{size:Vo})}),Lb.map(({tool:i,name:r,Icon:o})=>p("span",{class:"viewport-step",children:[p(o,{size:11}),p(xE,{tool:i,name:r,done:e})]},i))]})]}),p("div",{class:"viewport-group viewport-views",children:gE.map(([i,r],o)=>p(ic,{name:r,shortcut:`${o+1}`,pressed:a.viewName.value===i,run:()=>Ho(a,i),children:r},i))}),p("div",{class:"viewport-group",children:[p(ic,{name:"Frame the selection",shortcut:"F",run:()=>Xr(a),children:p(ho,{size:Vo})}),p(Cg,{name:"Grid",shortcut:"G",setting:Wr,children:p(Mn,{size:Vo})}),p(Cg,{name:"Mouse and keys",shortcut:"H",setting:ar,children:p(go,{size:Vo})})]})]})}function Cb(){let a=ot(null),e=ot(null),[t,n]=Mc(void 0);return Tt(()=>{let i=a.current&&e.current?Mb(a.current,e.current):void 0;return n(i?.view??"unavailable"),i?.unmount},[]),t==="unavailable"?p("section",{class:"viewport","aria-label":"Viewport",children:p(Rh,{title:"The viewport needs WebGL 2",children:"Turn on graphics acceleration in the browser's settings, and load the page again. The other panels work without it."})}):p("section",{class:"viewport","aria-label":"Viewport",children:[t&&p(wb,{view:t,focusScene:()=>e.current?.focus()}),p("div",{class:"viewport-stage",children:[p("canvas",{ref:a,class:"viewport-scene"}),p("canvas",{ref:e,class:"viewport-overlay",tabIndex:0,"data-main":!0,"aria-label":"Scene. H lists its keys."}),p(yE,{}),t&&p(vE,{view:t}),ar.value&&p(dS,{})]})]})}function Rh({title:a,children:e}){return p("div",{class:"viewport-message",role:"status",children:[p("strong",{children:a}),e]})}function yE(){let a=sl(()=>{bi.value;let e=xn.value;return e?.error!==void 0&&Li.value?{error:e.error}:e?.store.isLoaded?e.store.actors.length===0?"empty":"shown":Li.value?"loading":"offline"}).value;return a==="shown"||a==="offline"?null:a==="loading"?p("div",{class:"viewport-loading",role:"status",children:"Loading the scene\u2026"}):a!=="empty"?p(Rh,{title:"The scene cannot be shown",children:a.error}):at.value?p(Rh,{title:"This level is empty",children:"Drag a class or a prefab here from the content panel."}):p(Rh,{title:"This world has no actors"})}function vE({view:a}){let{cell:e,position:t}=a.readout.value;return p("div",{class:"viewport-readout",children:[p("span",{class:"viewport-position",children:t}),p("span",{children:["Grid ",e]})]})}function Ib(){let{state:a,reason:e}=ao.value;return p("main",{class:"splash","aria-live":"polite",children:a==="refused"?p(Et,{icon:El,title:"The game has refused this page",children:p(Cn,{text:e??""})}):a==="closed"||a==="stalled"?p(Et,{icon:Zo,title:"The game is not answering",children:"The page keeps trying. Is the game still running?"}):p(Et,{icon:jn,title:"Connecting to the game\u2026"})})}function Ab(){let{state:a,reason:e}=ao.value;if(a==="open"||a==="connecting")return null;let[t,n]={stalled:["The game is not answering.","It may be busy, or stopped in a debugger."],closed:["The connection to the game is lost.","Reconnecting\u2026"],refused:["The game has refused this page.",e??""]}[a];return p("div",{class:`banner ${a}`,role:"alert",children:[p(Zo,{}),p("strong",{children:t}),p("span",{children:p(Cn,{text:n})})]})}function Tb(){return p("div",{class:"notices",children:$o.value.map(a=>p("div",{class:`notice notice-${a.kind}`,role:a.kind==="error"?"alert":"status",children:[a.kind==="error"?p(Na,{}):p(Zn,{}),p("p",{children:p(Cn,{text:a.text})}),p(gt,{icon:Ha,label:"Dismiss",onClick:()=>op(a)})]},a.text))})}function Eb(){let{hasAutosave:a,changedOnDisk:e,path:t}=st.value??{};return et.value?p(We,{children:[a&&p(_E,{},t),e&&t!==void 0&&p(SE,{path:t})]}):null}function _E(){let a=Ne(!1);return a.value?null:p(cn,{title:"Restore unsaved work?",cancel:"Later",onClose:()=>a.value=!0,buttons:[{label:"Discard",kind:"danger",run:()=>Oa({action:"discard"})},{label:"Restore",kind:"primary",run:()=>_r({action:"restore"})}],children:p("p",{children:["An earlier run has left changes to ",Fi()," that were never saved. The File menu offers them later, too."]})})}function SE({path:a}){let e=Ne(!1);if(e.value)return null;let t=st.value?.unsaved,n=()=>Oa({action:"open",path:a,force:t});return p(cn,{title:`${a} has changed on disk`,cancel:"Keep mine",onClose:()=>e.value=!0,buttons:[{label:"Reload",kind:t?"danger":"primary",run:n}],children:p("p",{children:["Another program has written the file.",t&&" If you reload it, your unsaved changes are lost."]})})}var bE=100,Dh=Ht("console.history",[]);function Pb(){let a=Ne(""),e=Ne(!1),t=Ne(-1),n=Ne({back:0,typed:""}),i=ur("complete",{params:()=>e.value?{world:Ue.value,line:a.value}:void 0}),r=()=>{let d=i.answer.value;return e.value&&d?.params.line===a.value?d.result:[]},o=r();function s(d,g=d!==""){a.value=d,e.value=g,t.value=-1}let l=({text:d})=>s(a.value.replace(/\S*$/,()=>/[=./]$/.test(d)?d:`${d} `));function u(d){let g=ti(n.value.back+d,0,Dh.value.length),v=n.value.back===0?a.value:n.value.typed;n.value={back:g,typed:v},s(g===0?v:Dh.value.at(-g)??"",!1)}function c(){let d=a.value.trim();d&&(Dh.value=[...Dh.value.filter(g=>g!==d),d].slice(-bE),n.value={back:0,typed:""},s(""),dy(d))}async function f(){e.value=!0,await i.settled();let d=r()[Math.max(0,t.value)];d&&l(d)}function h(d){let g={ArrowUp:-1,ArrowDown:1}[d.key],v=o[t.value];if(g&&o.length>0)t.value=(Math.max(t.value,g<0?0:-1)+g+o.length)%o.length;else if(g)u(-g);else if(d.key==="Enter"&&v)l(v);else if(d.key==="Enter")c();else if(d.key==="Tab"&&!d.shiftKey&&a.value!=="")f();else if(d.key==="Escape"&&a.value!=="")s(o.length>0?a.value:"",!1);else return;d.preventDefault()}return p("div",{class:"prompt",children:[o.length>0&&p("div",{id:"completions",class:"completions",role:"listbox","aria-label":"Completions",tabIndex:-1,children:o.map((d,g)=>p("button",{id:`completion-${g}`,ref:g===t.value?vr:void 0,type:"button",class:"row",role:"option",title:d.help,tabIndex:-1,"aria-selected":g===t.value,onPointerDown:v=>v.preventDefault(),onClick:()=>l(d),children:[p("span",{class:"mono",children:d.text}),p("span",{class:"grow muted",children:d.help})]},d.text))}),p(Pi,{}),p("input",{class:"mono",role:"combobox","aria-label":"Console line","aria-expanded":o.length>0,"aria-controls":"completions","aria-activedescendant":t.value>=0?`completion-${t.value}`:void 0,placeholder:lr.value?.readOnly?"The game takes no commands from a read-only page":"Type a command, or help. Tab completes.",spellcheck:!1,autocomplete:"off",disabled:!et.value,"data-main":!0,value:a.value,onInput:d=>s(d.currentTarget.value),onKeyDown:h,onBlur:()=>e.value=!1})]})}var Rb={error:"Errors",warn:"Warnings",info:"Info",debug:"Debug"},Db=_e(""),kh=_e(new Set);function kb(){let a=ot(null),e=ot(!0),t=Ui.value.filter(({kind:i,text:r})=>!kh.value.has(i)&&va(Db.value,r)),n=t.at(-1);return Tt(()=>{a.current&&(e.current||n?.kind==="input")&&(a.current.scrollTop=a.current.scrollHeight)},[n]),p("div",{class:"console",children:[p("div",{class:"toolbar",children:[p(Pa,{text:Db,label:"Filter the log"}),Object.keys(Rb).map(i=>p("button",{type:"button",class:"legend","aria-pressed":!kh.value.has(i),onClick:()=>kh.value=wn(kh.value,i),children:[Rb[i],p("span",{class:`badge log-${i}`,children:Ui.value.filter(({kind:r})=>r===i).length})]},i)),p(gt,{icon:bl,label:"Clear the console",onClick:()=>Ui.value=[]})]}),p("div",{ref:a,class:"scroll log",role:"log","aria-label":"Log",onScroll:({currentTarget:{scrollTop:i,scrollHeight:r,clientHeight:o}})=>{e.current=r-i-o<8},children:[t.map(({id:i,kind:r,text:o})=>p("pre",{class:`mono log-${r}`,children:o},i)),t.length===0&&p(Et,{icon:Zl,title:Ui.value.length>0?"No line matches":"The log is empty"})]}),p(Pb,{})]})}var Fb=_e("");function Ub(){let a=ur("variables",{params:()=>({}),version:()=>nn.value}),e=a.answer.value?.result;if(!e)return p(Da,{error:a.error.value});let t=e.filter(({name:r,help:o})=>va(Fb.value,r,o)),n=!et.value;async function i(r,o){await gp(`${r} ${o===""||/[\s";]/.test(o)?JSON.stringify(o):o}`),await a.settled()}return p(We,{children:[p("div",{class:"toolbar",children:p(Pa,{text:Fb,label:"Filter variables"})}),p("div",{class:"scroll",children:[p("table",{class:"table variables","aria-label":"Variables",children:[p("thead",{children:p("tr",{children:[p("th",{children:"Name"}),p("th",{children:"Value"}),p("th",{children:"Set by"}),p("th",{children:"Meaning"})]})}),p("tbody",{children:t.map(({name:r,value:o,source:s,help:l})=>p("tr",{children:[p("td",{class:"mono",children:r}),p("td",{children:p("div",{class:"form-controls",children:o==="true"||o==="false"?p(Bo,{label:r,disabled:n,value:o==="true",commit:u=>i(r,String(u))}):p(gi,{label:r,disabled:n,value:o,commit:u=>i(r,u)})})}),p("td",{class:"muted",children:s}),p("td",{class:"muted",title:l,children:l})]},r))})]}),t.length===0&&p(Et,{icon:vo,title:"No variable matches"})]})]})}function Bb(){let{undo:a=[],redo:e=[]}=st.value??{};if(a.length+e.length===0)return p(Et,{icon:_o,title:"Nothing to undo",children:"Each edit of the level is listed here. Click one to go back to it."});let t=["The start",...a.toReversed(),...e],n=a.length;function i(r){r===void 0||r===n||!et.value||Ke(Oa({action:r<n?"undo":"redo",steps:Math.abs(r-n)}))}return p("div",{class:"scroll rows history",role:"listbox","aria-label":"History","aria-activedescendant":`step-${n}`,tabIndex:0,"data-main":!0,onKeyDown:r=>{let o=un(r.key,n,t.length);o!==void 0&&r.preventDefault(),i(o)},children:t.map((r,o)=>p("button",{id:`step-${o}`,ref:o===n?vr:void 0,type:"button",class:yt("row",o===n&&"cursor",o>n&&"muted"),role:"option",tabIndex:-1,"aria-selected":o===n,onClick:()=>i(o),children:[o===n?p(gl,{}):p("span",{class:"no-icon"}),p("span",{class:"grow",children:r}),o>n&&p("span",{class:"detail",children:"undone"})]},o))})}var Fh=[["count","Count",a=>a.toLocaleString("en")],["tickMicros","Tick time",ei],["bytes","Memory",ay]],rc=_e("tickMicros");function Ob(){let a=ur("profile",{params:()=>({world:Ue.value}),version:()=>nn.value}),e=a.answer.value;return e?.params.world!==Ue.value?p(Da,{error:a.error.value}):p("div",{class:"profile",children:[p(LE,{frames:e.result.frames}),p(wE,{rows:e.result.classes})]})}function ME(a){let e=10**Math.floor(Math.log10(a));return e*([1,2,5].find(t=>t*e>=a)??10)}function LE({frames:a}){let e=Ne(void 0);if(a.length<2)return p(Et,{icon:Tl,title:"No frame has been measured yet",children:"Frames are measured while this panel is open and a world is running."});let t=a.toSorted((l,u)=>l-u),n=l=>t[Math.round(l*(t.length-1))]??0,i=ME(Math.max(n(1),.01)),r=a.length-1,o=a.map((l,u)=>`${u},${(100-l/i*100).toFixed(1)}`).join(" "),s={[e.value===void 0?"Latest":"This frame"]:a[e.value??r]??0,Median:n(.5),"95% under":n(.95),Slowest:n(1)};return p("figure",{class:"plot",children:[p("figcaption",{children:Object.entries(s).map(([l,u])=>p("span",{children:[p("span",{class:"muted",children:l}),p("strong",{children:ei(u*1e3)})]},l))}),p("div",{class:"plot-area",children:[p("svg",{role:"img","aria-label":`The time of the last ${a.length} frames`,viewBox:`0 0 ${r} 100`,preserveAspectRatio:"none",onPointerMove:l=>{let{left:u,width:c}=l.currentTarget.getBoundingClientRect();e.value=Math.round((l.clientX-u)/c*r)},onPointerLeave:()=>e.value=void 0,children:[p("path",{class:"plot-grid",d:`M0,0H${r}M0,50H${r}${e.value===void 0?"":`M${e.value},0V100`}`}),p("polygon",{points:`0,100 ${o} ${r},100`}),p("polyline",{points:o})]}),p("span",{class:"plot-top",children:ei(i*1e3)}),p("span",{class:"plot-middle",children:ei(i*500)})]})]})}function wE({rows:a}){let e=a.toSorted((n,i)=>i[rc.value]-n[rc.value]||i.count-n.count),t=Fh.map(([n])=>a.reduce((i,r)=>i+r[n],0));return p("div",{class:"scroll",children:p("table",{class:"table","aria-label":"Classes",children:[p("thead",{children:p("tr",{children:[p("th",{children:"Class"}),Fh.map(([n,i])=>p("th",{class:"amount","aria-sort":n===rc.value?"descending":void 0,children:p("button",{type:"button",class:"flat",onClick:()=>rc.value=n,children:[n===rc.value&&p(so,{}),i]})},n))]})}),p("tbody",{children:[p("tr",{class:"total",children:[p("td",{children:"All"}),Fh.map(([n,,i],r)=>p("td",{class:"amount",children:i(t[r]??0)},n))]}),e.map(n=>p("tr",{children:[p("td",{children:p("button",{type:"button",class:"flat",title:"Find its actors",onClick:()=>ii.value=`class:${n.name}`,children:[p(Ra,{name:n.name}),n.name]})}),Fh.map(([i,,r],o)=>p("td",{class:"amount share",style:{"--fill":`${n[i]/(t[o]||1)*100}%`},children:n[i]>0?r(n[i]):"\u2013"},i))]},n.name))]})]})})}async function oc(a){let e=await Ke(up(a));e!==void 0&&nt([{actor:e}])}function sc(a){$n.value=a,oc(a)}function Uh({actor:a,id:e,message:t}){a!==void 0&&($n.value=a),e!==void 0&&Lx(e),rn("error",t)}var lc={birth:"Construction",begin:"Begin play",play:"In play",end:"End play",collect:"Collection"},CE={birth:["the constructor","the builder's values","post_duplicate","should_create","post_load","on_register","post_actor_created","on_construction"],begin:["pre_initialize_components","initialize_component","post_initialize_components","begin_play","initialize","initialize_actors_for_play","before_begin_play","after_begin_play"],end:["end_play","uninitialize_component","destroyed","on_unregister","deinitialize"],collect:["begin_destroy","is_ready_for_finish_destroy","finish_destroy","drop"]},IE=new Map(Object.entries(CE).flatMap(([a,e])=>e.map(t=>[t,a])));function Ia({hook:a}){return IE.get(a)??"play"}var AE=[["destroyed","Destroyed"],["end_play","Ended play"],["finish_destroy","Collected"],["begin_destroy","Being collected"],["post_actor_created","Spawned"],["begin_play","Began play"],["post_duplicate","Copied"],["post_load","Loaded"],["on_construction","Constructed"],["post_initialize_components","Initialized"],["post_property_changed","Edited"],["tick","Ticked"]];function Nb({hooks:a}){for(let[e,t]of AE){let n=a.find(({hook:i,component:r})=>i===e&&(!r||e==="tick"));if(n)return{text:t,phase:Ia(n)}}return{text:Ea(a[0].hook.replace(/^(the|an?) /,"")),phase:Ia(a[0])}}function Ig(a){return a.findLast(({reason:e,component:t})=>e&&!t)?.reason}function TE(a,e){let[t]=a.hooks;if(t.actor!==e.actor||t.depth!==e.depth||e.actor===void 0&&t.class!==e.class)return!1;if(t.hook==="tick"||e.hook==="tick")return t.hook===e.hook;let n=i=>Ia(i).replace("begin","birth");return t.frame===e.frame&&n(t)===n(e)}function zb(a){let e=[];for(let t of a){let n=e.at(-1);n&&TE(n,t)?(n.hooks.push(t),n.lastFrame=t.frame):e.push({hooks:[t],lastFrame:t.frame})}return e}function Hb(a,e,t){let n=a.flatMap(i=>{let[{number:r,frame:o}]=i.hooks,s=t(i),l=s?i.hooks.map(u=>({key:`hook ${u.number}`,frame:u.frame,hook:u})):[];return[{key:`moment ${r}`,frame:o,moment:i,open:s},...l]});return e.forEach((i,r)=>{let o=n.findLastIndex(s=>s.frame<=i.frame)+1;n.splice(o,0,{key:`fault ${r}`,frame:i.frame,fault:i})}),n}function Vb(a){return[...Ln(a,({actor:t})=>t)].flatMap(([t,n])=>{if(t===void 0)return[];let i=n.filter(({component:u})=>!u),r=i.filter(u=>["birth","begin"].includes(Ia(u))),o=i.filter(({number:u})=>u>(r.at(-1)?.number??-1)),s=o.find(u=>["end","collect"].includes(Ia(u)))?.frame,l=i.find(u=>u.class)?.class??"";return{actor:t,class:l,hooks:n,born:r[0]?.frame,ended:s,reason:Ig(o)}})}var EE=18,Wb=14,PE=104;function qb(a){return"moment"in a?a.moment.hooks[0]:"hook"in a?a.hook:void 0}function Ag(a){return"fault"in a?a.fault.actor:qb(a)?.actor}function Xb({lines:a,isLive:e,marked:t,onToggle:n,onRead:i}){let r=br(),o=Ne(void 0),s=a.findIndex(({key:d})=>d===o.value),[l,u]=r.range(a.length);Tt(()=>{e&&r.scrollTo(a.length-1)},[e,a.at(-1)?.key,r.count.value]),Tt(()=>{t!==void 0&&r.scrollTo(a.findIndex(d=>Ag(d)===t))},[t]);function c(d){o.value=d.key,i();let g=Ag(d);if("fault"in d)return Uh(d.fault);"moment"in d&&n(d.moment),g!==void 0&&oc(g)}function f(d){let g=a[s],v=un(d.key,g?s:a.length,a.length),m={ArrowRight:!0,ArrowLeft:!1}[d.key];if(v!==void 0)i(),o.value=a[v]?.key,r.scrollTo(v);else if(g&&d.key==="Enter")c(g);else if(g&&"moment"in g&&m===!g.open)n(g.moment);else return;d.preventDefault()}function h(d,g){let v=a[g-1]?.frame!==d.frame,m=Ag(d),x=qb(d)?.depth??0;return p("button",{id:`line-${g}`,type:"button",class:yt("row line",v&&"starts-frame",g===s&&"cursor","fault"in d&&"fault"),role:"treeitem",tabIndex:-1,"aria-level":x+("hook"in d?2:1),"aria-expanded":"moment"in d?d.open:void 0,"aria-current":m!==void 0&&m===t,onClick:()=>c(d),onDblClick:()=>m!==void 0&&sc(m),children:[p("span",{class:"frame",children:v||g===r.first.value?d.frame:""}),p("span",{class:"nesting",style:{width:`${Math.min(x,12)*Wb}px`}}),p(RE,{line:d})]},d.key)}return p("div",{class:"lines",children:[p("div",{class:"row line list-head","aria-hidden":!0,children:[p("span",{class:"frame",children:"Frame"}),p("span",{class:"grow",children:"What happened"}),p("span",{class:"time",children:"Time"})]}),p("div",{ref:r.ref,class:"scroll rows",role:"tree","aria-label":"Hooks","aria-activedescendant":s>=0?`line-${s}`:void 0,tabIndex:0,"data-main":!0,onKeyDown:f,onWheel:d=>d.deltaY<0&&i(),onPointerDown:i,children:p("div",{style:r.padding(l,a.length),children:a.slice(l,u).map((d,g)=>h(d,l+g))})})]})}function Gb({reason:a}){let e=a?.replace(/(?<=[a-z])[A-Z]/g," $&").toLowerCase();return e?p("span",{class:"badge phase-end",title:`EndPlayReason::${a}`,children:Ea(e)}):null}function RE({line:a}){if("fault"in a)return p(We,{children:[p(za,{}),!a.fault.message.includes(a.fault.actor??"")&&p("strong",{children:a.fault.actor}),p("span",{class:"grow",title:a.fault.message,children:a.fault.message})]});if("hook"in a){let{hook:s}=a;return p(We,{children:[p("span",{class:`step phase-${Ia(s)}`}),p("span",{class:"mono",children:[s.component&&p("span",{class:"muted",children:[s.component,"."]}),s.hook]}),p(Gb,{reason:s.reason}),p("span",{class:"grow"}),p("span",{class:"time",children:ei(s.micros)})]})}let{hooks:e,lastFrame:t}=a.moment,[n]=e,{text:i,phase:r}=Nb(a.moment),o=Ig(e);return p(We,{children:[p(yr,{open:a.open}),p("span",{class:"who",style:{minWidth:`${Math.max(0,PE-n.depth*Wb)}px`},children:n.actor??n.class??"The world"}),p("span",{class:`what phase-${r}`,children:i}),o!==i&&p(Gb,{reason:o}),p("span",{class:"grow pips",children:t>n.frame?p("span",{class:"muted",children:["until frame ",t]}):e.slice(0,EE).map(s=>p("span",{class:yt(`pip phase-${Ia(s)}`,s.component&&"of-component"),title:s.component?`${s.component}.${s.hook}`:s.hook},s.number))}),p("span",{class:"time",children:ei(e.reduce((s,{micros:l})=>s+l,0))})]})}function DE(a,e){let t=Math.max(1,(e-a)/4),n=10**Math.floor(Math.log10(t)),i=n*([1,2,5].find(o=>o*n>=t)??10),r=Math.ceil(a/i)*i;return Array.from({length:Math.floor((e-r)/i)+1},(o,s)=>r+s*i)}function $b({lives:a,faults:e,frames:[t,n],marked:i,onMark:r,children:o}){let s=br(),[l,u]=s.range(a.length),c=m=>Math.max(0,(m-t)/Math.max(1,n-t)*100),f=m=>({left:`${c(m)}%`}),h=a.findIndex(({actor:m})=>m===i);function d(m){let x=a[m];x&&(s.scrollTo(m),r(x),oc(x.actor))}function g(m){let x=un(m.key,h,a.length);if(x!==void 0)d(x);else if(m.key==="Enter"&&i!==void 0)sc(i);else return;m.preventDefault()}function v(m,x){let b=c(m.born??t),I=Ln(m.hooks.filter(({hook:A})=>A!=="tick"),A=>`${Ia(A)} ${Math.round(c(A.frame))}`),L=m.ended===void 0?"alive":`ended in frame ${m.ended}${m.reason?`: ${m.reason}`:""}`;return p("button",{id:`life-${x}`,type:"button",class:yt("row lane",m.ended!==void 0&&"ended",x===h&&"cursor"),role:"option",tabIndex:-1,"aria-selected":x===h,"aria-label":`${m.actor}, ${L}`,title:`${m.actor} (${m.class}), ${L}
Double-click to list only its hooks.`,onClick:()=>d(x),onDblClick:()=>sc(m.actor),children:[p("span",{class:"lane-name",children:[p(Ra,{name:m.class}),p("span",{class:"grow",children:m.actor})]}),p("span",{class:"track",children:[p("span",{class:"life",style:{left:`${b}%`,width:`${c(m.ended??n)-b}%`}}),[...I].map(([A,[w]])=>w&&p("span",{class:`mark phase-${Ia(w)}`,style:f(w.frame)},A)),e.map((A,w)=>A.actor===m.actor&&p("span",{class:"mark fault-mark",style:f(A.frame)},w))]})]},m.actor)}return p("div",{class:"lives",children:[p("div",{class:"row lane list-head","aria-hidden":!0,children:[p("span",{children:"Actor"}),p("span",{class:"track ruler",children:DE(t,n).map(m=>p("span",{style:f(m),children:m},m))})]}),p("div",{ref:s.ref,class:"scroll rows",role:"listbox","aria-label":"Lives","aria-activedescendant":h>=0?`life-${h}`:void 0,tabIndex:0,onKeyDown:g,children:p("div",{style:s.padding(l,a.length),children:a.slice(l,u).map((m,x)=>v(m,l+x))})}),o]})}function Kb({life:a}){let{born:e,ended:t,reason:n}=a,i=e===void 0?"was there already":`came in frame ${e}`,r=t===void 0?"lives on":`ended in frame ${t}`,o=[...Ln(a.hooks,({hook:l})=>l)].map(([l,u])=>({name:l,hooks:u,micros:u.reduce((c,{micros:f})=>c+f,0)}));o.sort((l,u)=>u.micros-l.micros);let s=o[0]?.micros||1;return p("section",{class:"scroll life-summary","aria-label":"Summary",children:[p("p",{children:["This ",a.class||"actor"," ",i,", and ",r,n&&p("span",{class:"phase-end",children:[" (",n,")"]}),"."]}),p("table",{class:"table","aria-label":"Time by hook",children:p("tbody",{children:o.map(({name:l,hooks:u,micros:c})=>p("tr",{children:[p("td",{class:`mono phase-${u[0]&&Ia(u[0])}`,children:l}),p("td",{class:"amount muted",children:It(u.length,"call")}),p("td",{class:"amount share",style:{"--fill":`${c/s*100}%`},children:ei(c)})]},l))})})]})}var kE=1e3;function Yb(){let a=Ne([]),e=Ne(""),t=Ne(new Set),n=Ne(new Set),i=Ne(void 0),r=ur("timeline",{params:()=>({world:Ue.value,actor:$n.value,before:a.value.at(-1),limit:kE}),version:()=>a.value.length===0&&nn.value}),o=()=>{a.value=[],i.value=void 0};Xo(()=>{Ue.value,$n.value,o(),n.value=new Set});let s=$n.value,l=r.answer.value,u=l?.params.world===Ue.value&&l.params.actor===s?l.result:void 0,c=u?.hooks??[],f=a.value.length===0,h=(c.at(-1)?.number??-1)+1,d=()=>{f&&c.length>0&&(a.value=[h])},g=c.filter(M=>va(e.value,M.actor,M.class,M.hook,M.reason)),v=c[0]?.frame??0,m=Math.max(c.at(-1)?.frame??0,f?Sn.peek()?.frame??0:0),x=u?.faults??[],b=x.filter(M=>(s===void 0||M.actor===s)&&(M.frame>=v||!u?.more)&&(M.frame<=m||f)&&va(e.value,M.actor,M.message)),I=({hooks:[M]})=>(s!==void 0&&M.hook!=="tick")!==n.value.has(M.number),L=Hb(zb(g.filter(M=>!t.value.has(Ia(M)))),b,I),A=new Set(g.map(M=>M.actor)),w=Vb(c).filter(M=>A.has(M.actor)).reverse();async function y(M){let U=x.map(F=>({value:F,label:F.message,docs:F.message,detail:`frame ${F.frame}`})),E=await Va("Go to a fault",U.reverse(),M);E&&Uh(E)}return p("div",{class:"timeline",children:[p("div",{class:"toolbar",children:[p("button",{type:"button",class:"flat","aria-pressed":f,title:"Follow the newest hooks",onClick:f?d:o,children:[p(Vl,{}),"Live"]}),p(gt,{icon:yl,label:"Older hooks",disabled:!u?.more,onClick:()=>a.value=[...new Set([...a.value,c[0]?.number??0])]}),p(gt,{icon:Pi,label:"Newer hooks",disabled:f,onClick:()=>a.value=a.value.slice(0,-1)}),s!==void 0&&p("span",{class:"chip focus-chip",children:[p("span",{class:"grow",children:s}),p(gt,{icon:Ha,label:"Show all actors",onClick:()=>$n.value=void 0})]}),p(Pa,{text:e,label:"Filter hooks",hint:"Words match an actor, a class, a hook or a reason."}),Object.keys(lc).map(M=>p("button",{type:"button",class:"legend",title:lc[M],"aria-label":lc[M],"aria-pressed":!t.value.has(M),onClick:()=>t.value=wn(t.value,M),children:[p("span",{class:`pip phase-${M}`}),p("span",{class:"legend-name",children:lc[M]})]},M)),x.length>0&&p("button",{type:"button",class:"danger",onClick:M=>y(M.currentTarget),children:[p(za,{}),It(x.length,"fault")]})]}),u?L.length===0?p(Et,{icon:Ti,title:c.length>0?"No hook matches":`No hook ${s?`of ${s} `:""}has run yet`,children:c.length===0&&`Hooks are recorded while this page is open.${an.value==="editor"?" Edit an actor, or press Play.":""}`}):p("div",{class:"timeline-body",children:[p($b,{lives:w,faults:b,frames:[v,m],marked:i.value,onMark:M=>{d(),i.value=M.actor},children:s!==void 0&&w[0]&&p(Kb,{life:w[0]})}),p(Xb,{lines:L,isLive:f,marked:i.value,onRead:()=>an.value!=="editor"&&d(),onToggle:({hooks:[M]})=>n.value=wn(n.value,M.number)})]}):p(Da,{error:r.error.value})]})}var Zb={Lifecycle:Yb,Console:kb,Variables:Ub,Profile:Ob,History:Bb};function FE(){let{errors:a,warnings:e}=uy.value;return p(We,{children:[a>0&&p("span",{class:"badge log-error",title:"Errors",children:a}),e>0&&p("span",{class:"badge log-warn",title:"Warnings",children:e})]})}function Jb(){let a=Object.keys(Zb).filter(i=>i!=="History"||$t.value),e=a.includes(Dc.value)?Dc.value:"Lifecycle",t=Zb[e],n=Ci.value;return p("section",{class:"panel","aria-label":"Bottom panel","data-panel":"Dock",children:[p("header",{class:"panel-head dock-head",children:[p(Wc,{label:"Bottom panel",tabs:a,current:n?e:void 0,onChange:Ko,badge:i=>i==="Console"&&p(FE,{})}),p("span",{class:"grow"}),p(gt,{icon:n?Ei:xl,label:n?"Hide the bottom panel":"Show the bottom panel",onClick:()=>Ci.value=!n})]}),n&&p("div",{class:"panel",role:"tabpanel","aria-label":e,children:p(t,{})})]})}var jb=140,UE=20;function uc({label:a,size:e,side:t}){let n=ot(void 0),i=t==="below",r=t==="left"?1:-1,o=Math.round(i?innerHeight*.7:innerWidth*.4),s=u=>i?u.clientY:u.clientX,l=u=>{e.value=Math.round(ti(u,jb,o))};return p("hr",{class:"splitter","aria-label":a,"aria-orientation":i?"horizontal":"vertical","aria-valuenow":e.value,"aria-valuemin":jb,"aria-valuemax":o,tabIndex:0,onPointerDown:u=>{u.currentTarget.setPointerCapture(u.pointerId),n.current={at:s(u),size:Math.min(e.value,o)}},onPointerMove:u=>n.current&&l(n.current.size+r*(s(u)-n.current.at)),onLostPointerCapture:()=>n.current=void 0,onKeyDown:u=>{let c={ArrowUp:-1,ArrowLeft:-1,ArrowDown:1,ArrowRight:1}[u.key];c&&l(e.value+r*c*UE)}})}function Bh(a,e){return{label:`Go to ${a}`,keys:[e],run:()=>cl(a)}}function cc(a,...e){let t=()=>{Ko(a),cl("Dock")};return{label:`Go to ${a}`,keys:e,run:t,enabled:()=>a!=="History"||$t.value}}var BE={label:"Search actors",keys:["Ctrl+F"],run:()=>document.querySelector('[data-panel="Outliner"] input')?.select()},OE={label:"Show or hide the bottom panel",icon:Ol,keys:["Ctrl+J"],run:()=>Ci.value=!Ci.value},dc={label:"Run a command\u2026",icon:Sl,keys:["Ctrl+K"],run:VE},NE={label:"Keyboard shortcuts",icon:go,keys:["?","F1"],run:()=>In(a=>p(WE,{onClose:a}))},Qb=[[dc,BE],[Bh("Viewport","Alt+1"),Bh("Outliner","Alt+2"),Bh("Content","Alt+3"),Bh("Details","Alt+4")],[cc("Lifecycle","Alt+5"),cc("Console","`","Alt+6"),cc("Variables","Alt+7"),cc("Profile","Alt+8"),cc("History","Alt+9")],[OE,NE]],zE={File:[[se.new,se.open],[se.save,se.saveAs],[se.import,se.convert],[se.restore,se.discard]],Edit:[[se.undo,se.redo],[se.cut,se.copy,se.paste,se.duplicate,se.rename,se.delete],[se.selectAll,se.deselect]],Add:[[se.place,se.addComponent],[se.addObject,se.addArchetype]],Actor:[[se.frame,se.lifecycle],[se.attach,se.detach,se.folder],[se.makePrefab,se.apply,se.revert]],Play:[[se.play,se.standalone],[se.pause,se.step,se.stop],[se.keep]],View:Qb},HE={Actor:[[se.frame,se.lifecycle],[se.place,se.duplicate,se.delete],[se.attach,se.detach],[se.selectAll,se.deselect]],Game:[[se.pause,se.step]],View:Qb};function Oh(){return $t.value?zE:HE}function Tg(){return Object.values(Oh()).flat(2)}async function VE(){let a=Tg().filter(t=>t!==dc&&Bi(t)).map(t=>({value:t,label:t.label,detail:En(t),icon:t.icon?p(t.icon,{class:"muted"}):p("span",{class:"no-icon"})})),e=await Va("Run a command",a);e&&await _a(e)}var GE={Outliner:[["Select a range","Shift+Click"],["Add or remove one","Ctrl+Click"],["Open or close a row","\u2192 \u2190"],["Attach, or move to a folder","Drag"]],Numbers:[["Change","Drag, \u2191 \u2193"],["Faster, slower","Shift, Alt"],["Calculate","3 * 1.5"],["Give up typing","Escape"]],Viewport:[["List its keys","H"]]};function WE({onClose:a}){let e=Object.entries(Oh()).map(([t,n])=>{let i=n.flat().flatMap(({label:r,keys:o})=>o?[[r,o.map(tu).join(", ")]]:[]);return[t,i]});return p(cn,{title:"Keyboard shortcuts",wide:!0,cancel:"Close",onClose:a,children:p("div",{class:"shortcuts",children:[...e,...Object.entries(GE)].map(([t,n])=>p("section",{children:[p("h3",{children:t}),n.map(([i,r])=>p("p",{children:[p("span",{class:"grow",children:i.replace("\u2026","")}),p("kbd",{children:tu(r)})]},i))]},t))})})}var Eg=[...se.undo.keys,...se.redo.keys],qE=[...Eg,"Ctrl+A","Ctrl+C","Ctrl+V","Ctrl+X","Ctrl+Backspace"];function Pg({target:a}){return a instanceof HTMLElement&&a.matches("input:not([type=checkbox]), textarea")?a:void 0}var eM=()=>document.querySelector("dialog[open]")!==null;function XE(a,e){let t=Pg(a),n=!/^(Ctrl|Alt|F\d)/.test(e);return t?n||qE.includes(e)&&!(Eg.includes(e)&&"unchanged"in t.dataset):a.target instanceof HTMLSelectElement?n:e==="Ctrl+C"&&getSelection()?.isCollapsed===!1}function $E(a){let e=Hc(a),t=Tg().find(i=>i.keys?.includes(e));if(!t||t===se.paste||a.defaultPrevented||eM()||XE(a,e)||(a.preventDefault(),!Bi(t)||a.repeat&&!Eg.includes(e)&&t!==se.step))return;let n=Pg(a);n?.blur(),n?.focus(),_a(t)}function KE(a){let e=a.clipboardData?.getData("text/plain");e&&!Pg(a)&&!eM()&&Bi(se.paste)&&Ke(Nc(e))}function tM(){let a=new AbortController;return addEventListener("keydown",$E,{signal:a.signal}),addEventListener("paste",KE,{signal:a.signal}),()=>a.abort()}function aM(){let a=qn.value!==void 0;return p("header",{class:"top-bar",children:[p("div",{children:[p("strong",{class:"brand",children:lr.value?.program}),p(YE,{}),$t.value&&p(We,{children:[p("span",{class:"divider"}),p($r,{command:se.save}),p($r,{command:se.undo,detail:st.value?.undo[0]}),p($r,{command:se.redo,detail:st.value?.redo[0]})]})]}),p("div",{class:"play-controls",role:"toolbar","aria-label":"Play controls",children:[$t.value&&p($r,{command:se.play,class:"play"}),$t.value&&p($r,{command:se.standalone}),p($r,{command:se.pause}),p($r,{command:se.step}),$t.value&&p($r,{command:se.stop,class:a?"stop":void 0})]}),p("div",{children:[p(ZE,{}),a&&Bi(se.keep)&&p("button",{type:"button",class:"flat",title:`Take changes from play into the level (${En(se.keep)})`,onClick:()=>_a(se.keep),children:[p(se.keep.icon,{}),"Keep changes"]}),p("span",{class:"grow"}),lr.value?.readOnly&&p("span",{class:"chip",title:"The game was started with --ui-read-only.",children:[p(Ml,{}),"Read-only"]}),p("span",{class:"level-name",title:st.value?.unsaved?"It has unsaved changes":void 0,children:[p("span",{class:"grow",children:$t.value?Fi():"Live inspector"}),st.value?.unsaved&&p("span",{class:"badge log-warn",children:"unsaved"})]}),p(gt,{icon:Di,label:"Run a command",hint:En(dc),onClick:()=>_a(dc)})]})]})}function $r({command:a,detail:e,class:t}){let n=sl(()=>a.label).value,i=sl(()=>Bi(a)).value,r=[e,En(a)].filter(Boolean).join(", "),o=a===se.pause&&n==="Resume"?!0:void 0;return a.icon?p(gt,{icon:a.icon,label:n,hint:r,pressed:o,class:t,disabled:!i,onClick:()=>_a(a)}):null}function YE(){let a=ot(null),e=Object.entries(Oh());function t(i){let r=[...a.current?.querySelectorAll("button")??[]],[o,s]=e[i]??[],l=r[i];o&&s&&l&&Ql(o,l,s.map(u=>u.map(rs)),{buttons:r,open:t})}function n(i,r){let o={ArrowLeft:-1,ArrowRight:1}[i.key];o?[...a.current?.querySelectorAll("button")??[]].at((r+o)%e.length)?.focus():i.key==="ArrowDown"&&t(r)}return p("div",{ref:a,class:"menu-bar",role:"menubar","aria-label":"Menus",children:e.map(([i],r)=>p("button",{type:"button",class:"flat",role:"menuitem","aria-haspopup":"menu",tabIndex:r===0?0:-1,onClick:()=>t(r),onKeyDown:o=>n(o,r),children:i},i))})}function ZE(){let a=aa.value?.worlds??[];return a.length<2?null:p("fieldset",{class:"world-switch","aria-label":"World",children:a.map(({key:e,kind:t})=>{let n=a.filter(r=>r.kind===t),i=n.length>1?` ${n.findIndex(r=>r.key===e)+1}`:"";return p("button",{type:"button",class:"flat","aria-pressed":e===Ue.value,onClick:()=>Ue.value=e,children:{editor:"Level",play:"Play world",game:"World"}[t]+i},e)})})}var nM=Ht("size.left",270),iM=Ht("size.right",350),rM=Ht("size.dock",Math.round(innerHeight*.3)),oM=Ht("size.content",Math.round(innerHeight*.4)),JE=Xe(()=>aa.value!==void 0);function sM(){return JE.value?p(jE,{}):p(Ib,{})}function jE(){return Ba(tM,[]),Ba(cy.start,[]),Xo(()=>{let a=$t.value?`${st.value?.unsaved?"\u2022 ":""}${Fi()}`:"Inspector";document.title=`${a} \u2013 ${lr.value?.program}`}),p("div",{class:"app","data-world":an.value,children:[p(aM,{}),p(Ab,{}),p("main",{class:"workspace",children:[p("div",{class:"column side",style:{width:`${nM.value}px`},children:[p(cS,{}),p(uc,{label:"Height of Content",size:oM,side:"below"}),p("div",{class:"lower",style:{height:`${oM.value}px`},children:p(Hy,{})})]}),p(uc,{label:"Width of the left panels",size:nM,side:"left"}),p("div",{class:"column middle",children:[p("div",{class:"panel stage","data-panel":"Viewport",children:[p(Cb,{}),p(Tb,{})]}),p(uc,{label:"Height of the bottom panel",size:rM,side:"below"}),p("div",{class:"lower",style:{height:Ci.value?`${rM.value}px`:"auto"},children:p(Jb,{})})]}),p(uc,{label:"Width of Details",size:iM,side:"right"}),p("div",{class:"column side",style:{width:`${iM.value}px`},children:p(rS,{})})]}),p(QE,{}),p(Eb,{}),p(Z_,{}),p(ny,{})]})}function QE(){let{state:a}=ao.value,e=Sn.value,t=e!==void 0&&e.kind!=="editor";return p("footer",{class:"status-bar",children:[p("span",{class:`connection ${a}`,children:a==="open"?"Connected":a==="stalled"?"Not answering":"Not connected"}),t&&p("span",{children:`${e.paused?"Paused":"Running"}, frame ${e.frame}, ${e.seconds.toFixed(1)} s`}),p("span",{class:"grow",children:e?.kind==="play"?"Changes to this world end with it, unless you keep them.":e?.kind==="editor"&&st.value?.undo[0]}),p("span",{children:"Press ? for shortcuts"})]})}_x();Qg(p(sM,{}),document.body);
/*! This file includes these packages.

@preact/signals

The MIT License (MIT)

Copyright (c) 2022-present Preact Team

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.


@preact/signals-core

The MIT License (MIT)

Copyright (c) 2022-present Preact Team

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.


lucide-preact

ISC License

Copyright (c) 2026 Lucide Icons and Contributors

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES
WITH REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF
MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR
ANY SPECIAL, DIRECT, INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES
WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF
OR IN CONNECTION WITH THE USE OR PERFORMANCE OF THIS SOFTWARE.

---

The following Lucide icons are derived from the Feather project:

airplay, alert-circle, alert-octagon, alert-triangle, aperture, arrow-down-circle, arrow-down-left, arrow-down-right, arrow-down, arrow-left-circle, arrow-left, arrow-right-circle, arrow-right, arrow-up-circle, arrow-up-left, arrow-up-right, arrow-up, at-sign, calendar, cast, check, chevron-down, chevron-left, chevron-right, chevron-up, chevrons-down, chevrons-left, chevrons-right, chevrons-up, circle, clipboard, clock, code, columns, command, compass, corner-down-left, corner-down-right, corner-left-down, corner-left-up, corner-right-down, corner-right-up, corner-up-left, corner-up-right, crosshair, database, divide-circle, divide-square, dollar-sign, download, external-link, feather, frown, hash, headphones, help-circle, info, italic, key, layout, life-buoy, link-2, link, loader, lock, log-in, log-out, maximize, meh, minimize, minimize-2, minus-circle, minus-square, minus, monitor, moon, more-horizontal, more-vertical, move, music, navigation-2, navigation, octagon, pause-circle, percent, plus-circle, plus-square, plus, power, radio, rss, search, server, share, shopping-bag, sidebar, smartphone, smile, square, table-2, tablet, target, terminal, trash-2, trash, triangle, tv, type, upload, x-circle, x-octagon, x-square, x, zoom-in, zoom-out

The MIT License (MIT) (for the icons listed above)

Copyright (c) 2013-present Cole Bemis

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.


preact

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.


three

The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
