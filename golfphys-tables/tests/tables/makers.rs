//! One made-up shot, under the header that each maker writes: 120 mph at 17°, 4° to the right, with
//! 6,000 rpm of backspin and 500 rpm to the left. It carries 165 yd and climbs 30 yd.

use golfphys::{Club, Stroke};
use golfphys_tables::{Options, Reader, Row, Units, Writer};

/// Each maker's table, and whether its apex has a unit.
const EXPORTS: [(&str, &str, bool); 14] = [
    (
        "Garmin in German",
        "Schlägerart,Ballgeschwindigkeit,Abflugwinkel,Abflugrichtung,Backspin,Sidespin,Drehrate,\
         Höhe des Scheitelpunkts,Carry-Distanz,Carry-Abweichungswinkel\n\
         ,[km/h],[Grad],[deg],[U/min],[1/m.],[1/min],[m],[m],[deg]\n\
         Eisen 7,193.1213,17,4,6000,500,6020.8,27.432,150.876,1",
        true,
    ),
    (
        "Garmin in Spanish",
        "Tipo de palo,Velocidad de bola,Ángulo de lanzamiento,Dirección de lanzamiento,Tasa de giro,\
         Eje de giro,Altura máxima,Dist.vuelo\n\
         ,[km/h],[deg],[deg],[rpm],[deg],[m],[m]\nHierro 7,193.1213,17,4,6020.8,-4.764,27.432,150.876",
        true,
    ),
    (
        "Bushnell",
        "7i,\n,Ball Speed,V. Launch Angle,H. Launch Angle,Side Spin,Back Spin,Carry,Peak Height\n\
         1,120,17 UP,4 R,500 L,6000,165,90",
        false,
    ),
    (
        "TrackMan",
        "sep=,\n\
         Club,Ball,Ball Speed,Launch Angle,Launch Direction,Spin Rate,Spin Rate Type,Spin Axis,\
         Max Height - Dist.,Max Height - Height,Carry Flat - Length,Carry Flat - Ball Speed,\
         Spin Axis (Sim),Carry (Sim),Ball Speed Diff\n\
         ,,[mph],[deg],[deg],[rpm],[],[deg],[ft],[ft],[yds],[mph],[deg],[yds],[mph]\n\
         7 Iron,Premium,120,17,4,6020.8,Measured,-4.764,330,90,165,55,9,99,3",
        true,
    ),
    (
        "Foresight FSX",
        "Shot Number,Club Name,Ball Speed (mph),Push/Pull (deg L-/R+),Launch Angle (deg),\
         Back Spin (rpm),Side Spin (rpm L-/R+),Total Spin (rpm),Carry (yds),Offline (yds L-/R+),\
         Peak Height (yds),Club Speed (mph)\n\
         1,7i,120,4,17,6000,-500,6021,165,2,30,",
        true,
    ),
    (
        "Foresight's last shot",
        "Shot ID, Club, Club head Speed (m/s), Ball Speed (m/s), Launch Angle (deg), Azimuth (deg), \
         Side Spin (rpm), Back Spin (rpm), Total Spin (rpm), Carry (m), Peak Height (m), Lie (deg), \n\
         5, 7i, 38.1, 53.6448, 17, 4, -500, 6000, 6021, 150.876, 27.432, 16777215.000000, ",
        true,
    ),
    (
        "SkyTrak",
        "PRACTICE: 01/02/2026 • 04:30 PM\nPLAYER: \n\n\
         SHOT,HAND,BALL SPEED,LAUNCH,BACK,SIDE,SIDE,OFFLINE,CARRY,TOTAL,FLIGHT,DSCNT,HEIGHT\n\
         #,L/R,MPH,DEG,RPM,RPM,DEG,YD,YD,YD,SEC,DEG,YD\n\n7 IRON\n\
         1,R,120,17,6000,-500,4,2,165,170,6,45,30\n\
         AVG,,120,17,6000,-500,4,2,165,170,6,45,30\n\n56°,,,\nNOTES",
        true,
    ),
    (
        "Square",
        "Dates,10:30 2 Jan. 2026,Place,Range\n\n\
         Club,Index,Ball Speed(mph),Launch Direction,Launch Angle,Spin Rate,Spin Axis,Back Spin,\
         Side Spin,Apex(yd),Carry(yd),Total(yd),ImpactHorizontal\n\
         7 Iron,0,120,R4.0,17,6020.8,L4.764,6000,L500,30,165,170,T2.4\n\
         ,Average,120,R4.0,17,6021,L4.8,6000,L500,30,165,170\n,Deviation,0,0,0,0,0,0,0,0,0,0",
        true,
    ),
    (
        "FlightScope",
        "club,Shot,Ball (mph),Club (mph),Carry (yds),Total (yds),Spin (rpm),Height (ft),Time (s),\
         Spin Loft (°),Spin Axis (°),Lateral (yds),Launch H (°),Launch V (°),DescentV (°)\n\
         7 Iron,Avg,120,88,165,170,6021,90,6,25,4.8 L,2 R,4 R,17,45\n\
         7 Iron,Dev,0,0,0,0,0,0,0,0,0,0,0,0,0\n\
         7 Iron,1,120,-,165,170,6020.8,90,6,-,4.764 L,2 R,4 R,17,45",
        true,
    ),
    (
        "Garmin",
        "\u{feff}Date,Club Type,Ball Speed,Launch Angle,Launch Direction,Backspin,Sidespin,Spin Rate,\
         Spin Axis,Apex Height,Carry Distance,Carry Deviation Angle,Air Density\n\
         ,,[km/h],[deg],[deg],[rpm],[rpm],[rpm],[deg],[m],[m],[deg],[g/L]\n\
         02/01/2026 18:45:04,7 Iron,193.1213,17,4,6000,500,6020.8,-4.764,27.432,150.876,1,1.2",
        true,
    ),
    (
        "Awesome Golf",
        "Club Type,Altitude,Ball Speed,Carry Distance,Vertical Launch,Peak Height,Horizontal Launch,\
         Carry Lateral Distance,Spin Loft,Spin Rate,Spin Axis,Spin Reading\n\
         ,[ft],[mph],[yd],[deg],[ft],[deg],[yd],[deg],[rpm],[deg],\n\
         7 Iron,0,120,165,17,90,4,2,,6020.8,-4.764,Actual",
        true,
    ),
    (
        "Rapsodo",
        "Rapsodo MLM2PRO: A Player - 01/02/2026,,,\n\n\
         Club Type,Carry Distance,Ball Speed,Launch Angle,Launch Direction,Apex,Spin Rate,Spin Axis\n\
         7i,165,120,17,4,90,6020.8,-4.764\nAverage,165,120,17,4,90,6021,-4.8\nStd. Dev.,0,0,0,0,0,0,0",
        false,
    ),
    (
        "GSPro",
        "Carry,TotalDistance,BallSpeed,BackSpin,SideSpin,HLA,VLA,Decent,DistanceToPin,PeakHeight,\
         rawSpinAxis,rawCarryGame,Club\n\
         165,170,120,6000,-500,4,17,45,9.5 ft,30,-4.764,164,I7",
        false,
    ),
    (
        "Uneekor",
        "No,Carry,Total,Side Dist,Club Speed,Ball Speed,Back Spin,Side Spin,Launch Angle,Side Angle,\
         Decent Angle,Apex,Flight Time,Spin Axis,Total Spin\n\
         1,165,170,R 2.0,--,120,6000,L 500,17.0°,R 4.0°,45.0°,90,6.0 s,-4.764°,6020.8",
        false,
    ),
];

fn reader(table: &[u8]) -> Reader<'_> {
    let options = Options { units: Some(Units::Us), outcomes: true, ..Options::default() };
    Reader::new("t.csv", table, &options).unwrap()
}

#[track_caller]
fn assert_the_shot(maker: &str, table: &[u8], has_apex: bool) {
    let rows: Vec<Row> = reader(table).map(Result::unwrap).collect();
    let [Row { shot: Some(shot), reference, note: None, .. }] = &rows[..] else {
        panic!("{maker}: {rows:?}");
    };
    let Stroke::Launch(it) = shot.stroke else { panic!("{maker}: {shot:?}") };
    let (carry, apex) = (reference.carry.unwrap(), reference.apex.unwrap_or(0.0));
    let found =
        [it.speed, it.launch_deg, it.direction_deg, it.spin_rpm, it.spin_axis_deg, carry, apex];
    let expected =
        [53.6448, 17.0, 4.0, 6_020.8, -4.764, 150.876, if has_apex { 27.432 } else { 0.0 }];
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.01), "{maker}: {found:?}");
}

#[test]
fn each_export_gives_the_shot_however_it_is_saved() {
    for (maker, table, has_apex) in EXPORTS {
        let continental = table.replace(',', ";").replace('.', ",");
        let quoted = table.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\"")));
        let texts = [
            table.to_owned(),
            table.to_uppercase(),
            table.to_lowercase(),
            continental,
            quoted.collect(),
        ];
        let unicode_text = format!("\u{feff}{}", table.replace(',', "\t"));
        let utf16 = unicode_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_the_shot(maker, &bytes, has_apex);
        }
    }
}

#[test]
fn a_copy_of_each_export_reads_back_as_the_same_shot() {
    for (maker, table, has_apex) in EXPORTS {
        let continental = table.replace(',', ";").replace('.', ",");
        let rows = reader(continental.as_bytes());
        let mut writer = Writer::new(Vec::new(), rows.columns(), &["result"]).unwrap();
        rows.for_each(|row| writer.write(&row.unwrap().cells, ["1"]).unwrap());
        assert_the_shot(maker, &writer.finish().unwrap(), has_apex);
    }
}

#[test]
fn a_side_may_stand_between_a_number_and_its_unit() {
    let table = "Ball Speed,Launch Angle,Launch Direction,Back Spin,Side Spin,Carry,Peak Height\n\
                 120 mph,17 deg,4 R deg,\"6,000 rpm\",500 L rpm,165.0 yds,90 ft";
    assert_the_shot("units in each cell", table.as_bytes(), true);
}

#[test]
fn a_club_s_figures_give_a_delivery_where_the_ball_s_are_missing_or_not_wanted() {
    let trackman = "Club,Club Speed,Attack Angle,Club Path,Dyn. Loft,Face Angle,Impact Offset,Impact Height\n\
                    ,[mph],[deg],[deg],[deg],[deg],[mm],[mm]\n7 Iron,90,-4,2,23,-1,-8,3";
    let foresight = "Club Name,Ball Speed (mph),Launch Angle (deg),Back Spin (rpm),Club Speed (mph),\
                     Angle of Attack (deg),Club Path (deg out-in-/in-out+),\
                     Face to Target (deg closed-/open+),Loft (deg),impact_toe_cm,impact_up_m\n\
                     7i,120,17,6000,90,-4,2,-1,23,-0.8,0.003";
    let gspro = "Club,ClubSpeed,Path,AoA,FaceToTarget,DynamicLoft,impact_toe_mm,impact_up_mm\n\
                 7i,90,2,-4,-1,23,-8,3";
    let bushnell = "Club,Club Speed,Club Path,AoA,Face to Path,Loft (deg),Horz Impact (mm),Vert Impact (mm)\n\
                    7i,90,2 I-O,4 DN,3 CL,23,8 H,3 UP";
    for (table, deliveries) in
        [(bushnell, false), (trackman, false), (foresight, true), (gspro, false)]
    {
        let options = Options { deliveries, units: Some(Units::Us), ..Options::default() };
        let row =
            Reader::new("t.csv", table.as_bytes(), &options).unwrap().next().unwrap().unwrap();
        let Stroke::Delivery(it) = row.shot.unwrap().stroke else { panic!("{row:?}") };
        let [toe, up] = it.impact;
        let found = [it.speed, it.attack_deg, it.path_deg, it.loft_deg, it.face_deg, toe, up];
        let expected = [40.2336, -4.0, 2.0, 23.0, -1.0, -0.008, 0.003];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");
        assert_eq!(it.head, Club::Iron7.head());
    }
    let unknown = trackman.replace("7 Iron", "Spoon");
    crate::assert_refused(unknown, &Options::default(), "line 3: unknown club \"Spoon\"");
}
