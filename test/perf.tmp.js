import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { executablePath, HEADLESS } from './support/chromium.js';
import { serve } from './support/server.js';
import { installSpy } from './support/spy.js';
import { glbOf, sheetMesh, textured } from './support/gltf.js';
import { sheet, quarters } from './support/models.js';
const g=[200,200,200]; const big=new PNG({width:2048,height:2048}); for(let i=0;i<2048*2048;i++) big.data.set([0,200,0,(i>>5)&1?255:0],4*i);
const mtl=n=>{let a=[],l=0;for(let i=0;l<n;i++){const s=`newmtl m${i}\nKd 1 0 0\nmap_Kd m${i}.png\n`;a.push(s);l+=s.length}return a.join('')};
const F={'s.obj':sheet(316),'s.glb':glbOf(sheetMesh(316),{material:textured(),image:quarters(g,g,g,g)}),'tex.glb':glbOf(sheetMesh(1),{material:textured({alphaMode:'MASK'}),image:PNG.sync.write(big)}),
'nodes.glb':glbOf(sheetMesh(1),{more:{nodes:Array.from({length:20000},(_,i)=>({mesh:0,translation:[i,0,0]}))}}),'m.obj':'mtllib m.mtl\nusemtl m5\n'+sheet(1),'7/m.mtl':mtl(7e6),'82/m.mtl':mtl(82e6)};
const site = await serve(undefined,Object.fromEntries(Object.entries(F).map(([k,v])=>['/'+k,v])));
const browser = await chromium.launch({ executablePath, args: HEADLESS });
const page = await browser.newPage({viewport:{width:300,height:200}}); await page.addInitScript(installSpy);
for (const names of [['s.obj'],['s.glb'],['s.obj'],['s.glb'],['tex.glb'],['nodes.glb'],['m.obj','7/m.mtl'],['m.obj','82/m.mtl']]) {
 await page.goto(`${site.url}/?guard=off&time=0&rotate=off&count=1&backdrop=off&ui=canvas`);
 console.log(names, JSON.stringify(await page.locator('instancing-lab').evaluate(async(l,names)=>{ await l.ready; spy.recording=false; WebGL2RenderingContext.prototype.drawElementsInstanced=()=>{};
  const files=await Promise.all(names.map(async n=>new File([await (await fetch(n)).arrayBuffer()],n)));
  const t=performance.now(); let last=t,hold=0; const w=setInterval(()=>{hold=Math.max(hold,performance.now()-last);last=performance.now()});
  const r=await l.loadModel(files); clearInterval(w); return [r.triangles,performance.now()-t|0,hold|0,spy.memory.buffer.byteLength>>20]},names)));
}
await browser.close(); site.close();
