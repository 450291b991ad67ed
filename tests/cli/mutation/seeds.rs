//! Small sound files of every kind that is read.

use super::Case;
use crate::models::{car_glb, packed, zipped};
use crate::program::fixture;
use serde_json::{Value, json};
use std::io::Cursor;

fn alone(name: &str, bytes: impl Into<Vec<u8>>) -> Case {
    vec![(name.to_owned(), bytes.into())]
}

/// A pattern filled in for each point of some laps of a ring, with forty points in each.
fn each(laps: u16, pattern: &str) -> String {
    let fill = |step: u16| {
        let (y, x) = libm::sincos(f64::from(step) * std::f64::consts::TAU / 40.0);
        (pattern.replace("$N", &step.to_string()))
            .replace("$LAT", &format!("{:.6}", 45.0 + y * 0.0009))
            .replace("$LON", &format!("{:.6}", 7.0 + x * 0.0013))
            .replace("$X", &format!("{:.2}", x * 100.0))
            .replace("$Y", &format!("{:.2}", y * 100.0))
            .replace("$U", &format!("{:.2}", x * 112.0))
            .replace("$V", &format!("{:.2}", y * 112.0))
    };
    (0..=40 * laps).map(fill).collect()
}

fn list(pattern: &str) -> String {
    each(1, pattern).trim_end_matches(',').to_owned()
}

pub(super) fn tables() -> Vec<Case> {
    let log = "Session,\"Club, dry\"\n\nTime,Lap,GPS Latitude,GPS Longitude,Altitude,Speed\ns,,deg,deg,m,km/h\n";
    [
        log.to_owned() + &each(3, "$N,1,$LAT,$LON,120,56\n"),
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n".to_owned() + &each(1, "$X,$Y,5,5.5\n"),
        "x;y;z\r\n".to_owned() + &each(1, "$X;$Y;0\r\n").replace('.', ","),
        "left_x\tleft_y\tright_x\tright_y\n".to_owned() + &each(1, "$X\t$Y\t$U\t$V\n"),
    ]
    .map(|text| alone("a.csv", text))
    .into()
}

pub(super) fn presses() -> Vec<Case> {
    let rows = each(1, "$N0,1\n$N5,0\n");
    vec![
        alone("a.csv", format!("tick,down\n{rows}")),
        alone(
            "a.csv",
            format!("A lap\r\nTick;Down\r\n{}", rows.replace(',', ";")),
        ),
    ]
}

fn gpx() -> String {
    let points = each(2, "<trkpt lat='$LAT' lon='$LON'><ele>9</ele></trkpt>");
    format!(
        "<?xml version='1.0'?><gpx><trk><name>A &amp; B</name><trkseg>{points}</trkseg></trk></gpx>"
    )
}

fn kml() -> String {
    let line = format!(
        "<LineString><coordinates>{}</coordinates></LineString>",
        each(1, "$LON,$LAT,0 ")
    );
    format!("<kml><Placemark><name><![CDATA[A]]></name>{line}</Placemark></kml>")
}

pub(super) fn xml() -> Vec<Case> {
    let tcx = each(
        1,
        "<Trackpoint><Position><LatitudeDegrees>$LAT</LatitudeDegrees><LongitudeDegrees>$LON</LongitudeDegrees></Position></Trackpoint>",
    );
    let nodes = each(1, "<node id='$N' lat='$LAT' lon='$LON'/>");
    let way = each(1, "<nd ref='$N'/>") + "<tag k='highway' v='raceway'/>";
    let path = "M0 0h200c50 0 50 90 0 90Q100 60 0 90A45 45 0 0 1 0 0z";
    vec![
        alone("a.gpx", gpx()),
        alone("a.kml", kml()),
        alone(
            "a.tcx",
            format!("<TrainingCenterDatabase><Track>{tcx}</Track></TrainingCenterDatabase>"),
        ),
        alone(
            "a.osm",
            format!("<osm>{nodes}<way id='1'>{way}</way></osm>"),
        ),
        alone(
            "a.svg",
            format!(
                "<svg><g transform='rotate(30) scale(2)'><path d='{path}' fill='none' stroke='red'/></g></svg>"
            ),
        ),
    ]
}

pub(super) fn maps() -> Vec<Case> {
    let parse = |text: String| serde_json::from_str::<Vec<Value>>(&format!("[{text}]")).unwrap();
    let (ring, nodes) = (
        parse(list("[$LON,$LAT],")),
        parse(list(r#"{"lat":$LAT,"lon":$LON},"#)),
    );
    let ways = |points: &[Value]| {
        [
            points[..=20].to_vec(),
            points[20..].to_vec(),
            vec![points[3].clone(), points[17].clone()],
        ]
    };
    let features = ways(&ring).map(|line| {
        json!({ "type": "Feature", "properties": { "name": "Ring" }, "geometry": { "type": "LineString", "coordinates": line } })
    });
    let elements = ways(&nodes).map(|line| json!({ "type": "way", "id": 1, "geometry": line, "tags": { "highway": "raceway" } }));
    [
        json!({ "type": "FeatureCollection", "features": features }),
        json!({ "elements": elements }),
        json!({
            "type": "Polygon", "crs": { "type": "name", "properties": { "name": "EPSG:3857" } },
            "coordinates": [parse(list("[$U,$V],")), parse(list("[$X,$Y],"))],
        }),
    ]
    .map(|map| alone("a.json", map.to_string()))
    .into()
}

pub(super) fn fit_and_archives() -> Vec<Case> {
    let text = gpx();
    let gzip = [
        &[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3][..],
        &miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6),
        &crc32fast::hash(text.as_bytes()).to_le_bytes(),
        &(text.len() as u32).to_le_bytes(),
    ];
    vec![
        alone("a.fit", packed("ring.fit")),
        alone("a.gpx.gz", gzip.concat()),
        alone("a.kmz", zipped([("doc.kml".into(), kml().into())])),
    ]
}

fn picture(extension: &str) -> Vec<u8> {
    let image = image::RgbImage::from_fn(8, 8, |x, y| {
        [x * 30, y * 30, 9].map(|level| level as u8).into()
    });
    let (mut bytes, format) = (
        Cursor::new(Vec::new()),
        image::ImageFormat::from_extension(extension),
    );
    image.write_to(&mut bytes, format.unwrap()).unwrap();
    bytes.into_inner()
}

pub(super) fn obj() -> Vec<Case> {
    let geometry = "mtllib a.mtl\no L\nv 3 0 0 1 0 0\nv 3 0 -1\nv 1 0 -1\nv 1 0 -3\nv 0 1 -3\nv 0 0 0\n\
        vt 0 0\nvt 1 0.5\nvt 1\nvn 0 1 0\ns 1\nusemtl a\nf 1//1 2//1 3//1 4//1 \\\n5//1 6//1\n\
        g b\nusemtl b\nf -1/1 -2/2 -3/3 # face\nl 1 2 3\n";
    ["png", "jpg", "tga", "bmp", "webp"]
        .map(|extension| {
            let name = format!("a.{extension}");
            let library = format!(
                "newmtl a\nKd 0.5\nTr 0.2\nNs 90\nnewmtl b\nKe 2 1 0\nmap_Kd -s 1 1 1 -o 0 0 0 {name}\nmap_d {name}\nnorm -bm 2 {name}\n"
            );
            [alone("a.obj", geometry), alone("a.mtl", library), alone(&name, picture(extension))].concat()
        })
        .into()
}

pub(super) fn gltf() -> Vec<Case> {
    let floats = [
        0_f32, 0., 0., 1., 0., 0., 0., 1., 1., 0., 1., 1., 0., 0., 0.,
    ];
    let buffer = [&floats.map(f32::to_le_bytes).concat()[..], &[0, 1, 2, 0]].concat();
    let view = |offset: usize, length: usize| json!({ "buffer": 0, "byteOffset": offset, "byteLength": length });
    let document = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }],
        "extensionsUsed": ["EXT_mesh_gpu_instancing", "KHR_materials_pbrSpecularGlossiness", "KHR_texture_transform"],
        "nodes": [{ "children": [1], "scale": [2, 2, 2], "mesh": 0 }, { "mesh": 0, "extensions": { "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } } }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "TEXCOORD_0": 4 }, "indices": 3, "mode": 5, "targets": [{ "POSITION": 1 }], "material": 0 }] }],
        "materials": [{ "alphaMode": "MASK", "extensions": { "KHR_materials_pbrSpecularGlossiness": { "glossinessFactor": 0.5, "diffuseTexture": { "index": 0, "extensions": { "KHR_texture_transform": { "scale": [1, 1] } } } } } }],
        "textures": [{ "source": 0 }], "images": [{ "uri": "a.png" }],
        "animations": [{ "channels": [{ "sampler": 0, "target": { "node": 0, "path": "weights" } }], "samplers": [{ "input": 2, "output": 2 }] }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 1] },
            { "componentType": 5126, "count": 3, "type": "VEC3", "sparse": { "count": 1, "indices": { "bufferView": 2, "componentType": 5121 }, "values": { "bufferView": 0 } } },
            { "bufferView": 1, "componentType": 5126, "count": 2, "type": "SCALAR" },
            { "bufferView": 2, "componentType": 5121, "count": 3, "type": "SCALAR" },
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2" },
        ],
        "bufferViews": [view(0, 36), view(36, 8), view(60, 3)],
        "buffers": [{ "byteLength": 64, "uri": "a.bin" }],
    });
    let parts = [
        alone("a.gltf", document.to_string()),
        alone("a.bin", buffer),
        alone("a.png", picture("png")),
    ];
    let mut person = switchback_content::outfits().remove(0);
    for part in person.nodes.iter_mut().flat_map(|node| &mut node.parts) {
        part.material.texture = None;
    }
    let mut cases = vec![parts.concat(); 6];
    cases.extend([
        alone("a.glb", car_glb("flea")),
        alone("a.vrm", person.to_glb()),
    ]);
    cases
}

pub(super) fn packed_gltf() -> Vec<Case> {
    ["draco.glb", "meshopt.glb"]
        .map(|name| alone(name, packed(name)))
        .into()
}

pub(super) fn stored() -> Vec<Case> {
    let read = |name: &str| std::fs::read(fixture(name)).unwrap();
    let names = [
        "backup.zip",
        "car.toml",
        "circuit.replay",
        "scene.toml",
        "track.toml",
    ];
    let mut cases: Vec<Case> = names.map(|name| alone(name, read(name))).into();
    cases.push(alone("track.toml", read("../v2/track.toml")));
    let rival = "version = 1\nname = 'Pat'\nlevel = 'hard'\ncar = 'flea'\ncolour = '#f80'\npace = 0.9\ncornering = 0.9\n";
    let crowd = "[crowd]\nclip = 'flee'\ntriangles = 200\nspots = [{ at = [9, 0, 30], radius = 9 }]\npeople = [{ at = [4, 0, 9], turn = 9, phase = 1, outfit = 2 }]";
    let film = crate::film::SCENE
        .replace("van.toml", "flea")
        .replace("art/crate.obj", "art/b.glb")
        .replace("art/", "")
        .replace("[crowd]", crowd);
    let person = switchback_content::outfits()[0].to_glb();
    cases.push(alone("rival.toml", rival));
    cases.push(
        [
            alone("scene.toml", film),
            alone("a.glb", person.clone()),
            alone("b.glb", person),
        ]
        .concat(),
    );
    let list = "version = 2\nscale = 1\nhazards = ['gate', 'oil']\nshortcuts = true\n[[piece]]\nname = 'a'\nweight = 2\n[[figure]]\npieces = ['a', 'a:back']\nweight = 1\n";
    cases.push(
        [
            alone("pieces.toml", list),
            alone("a.glb", read("set/straight.glb")),
        ]
        .concat(),
    );
    cases
}
