BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attempts (
	challenge TEXT NOT NULL, 
	device TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (challenge, device)
);
INSERT INTO "attempts" VALUES('g6fede7fa4uch5bv','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','kh7va62gscyvfk8e',1.79828452156569504739e+09);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	options JSON NOT NULL, 
	level TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	device TEXT, 
	at DOUBLE NOT NULL, 
	expert JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('g6fede7fa4uch5bv','scopa','{"target": 1}','random','7cdaLd3MbK8eGHj08UhP9x6vjsiwNag_fDZX-sigZ0Y','395dd3655d3d6bc6b7f3fa2d8779115eadaf4c9221a448f3750b568d9f4b8bd7','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79828452137809252737e+09,'null');
CREATE TABLE devices (
	id TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(profile) REFERENCES profiles (id)
);
INSERT INTO "devices" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','d98fd20ff65f135492163e5e');
INSERT INTO "devices" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','dc103e2cce34e27b09d91355');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	n INTEGER NOT NULL, 
	turn INTEGER, 
	kind TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	data JSON NOT NULL, 
	PRIMARY KEY (table_id, n), 
	CONSTRAINT one_event_a_turn UNIQUE (table_id, turn)
);
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',1,NULL,'open',1.79828451784803247451e+09,'{"id": "rzd28e87uxyh2jfb", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["ecc3539240444ab222e3dd8e8d86632846eb888c45fb46edacdf158c70a68dca", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "9G-5EIXLrK8bzHcFDf8VD7CLgqe_irVGyxfKD6m9I3I", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',2,NULL,'join',1.79828451788243937493e+09,'{"seat": 0, "token": "e529a463fdd6287a6b2f81fb1c640ad098f7bdffe21c2ffad59188c49c7157bc", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "name": "Asha", "waits": true, "from": null}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',3,NULL,'start',1.79828451790344190602e+09,'{"id": "rzd28e87uxyh2jfb", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": "Asha", "token": "e529a463fdd6287a6b2f81fb1c640ad098f7bdffe21c2ffad59188c49c7157bc", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": null}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["ecc3539240444ab222e3dd8e8d86632846eb888c45fb46edacdf158c70a68dca", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "9G-5EIXLrK8bzHcFDf8VD7CLgqe_irVGyxfKD6m9I3I", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 1, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',4,0,'move',1.79828451799846863751e+09,'{"seat": 0, "move": "take 6H 2D 4D 6S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',5,1,'move',1.79828451802733516691e+09,'{"seat": 1, "move": "trail 8C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',6,2,'move',1.79828451809535908695e+09,'{"seat": 0, "move": "take 8S 8C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',7,3,'move',1.79828451812962746619e+09,'{"seat": 1, "move": "trail 6D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',8,4,'move',1.79828451818311834328e+09,'{"seat": 0, "move": "trail QC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',9,5,'move',1.79828451820864963534e+09,'{"seat": 1, "move": "trail AS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',10,6,'move',1.79828451827689886092e+09,'{"seat": 0, "move": "trail KS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',11,7,'move',1798284518.30076,'{"seat": 1, "move": "trail JH", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',12,8,'move',1.79828451836156558985e+09,'{"seat": 0, "move": "take 3S 3C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',13,9,'move',1.79828451837786388398e+09,'{"seat": 1, "move": "trail 2C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',14,10,'move',1.79828451841380023952e+09,'{"seat": 0, "move": "take 2H 2C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',15,11,'move',1.79828451843783116339e+09,'{"seat": 1, "move": "trail 8H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',16,12,'move',1.79828451849876379967e+09,'{"seat": 0, "move": "take JD JH", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',17,13,'move',1.79828451852492284769e+09,'{"seat": 1, "move": "trail 6C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',18,14,'move',1.79828451858727884297e+09,'{"seat": 0, "move": "trail 4H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',19,15,'move',1.79828451862505865098e+09,'{"seat": 1, "move": "take 9H AS 8H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',20,16,'move',1.79828451868669915198e+09,'{"seat": 0, "move": "take 10S 4H 6D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',21,17,'move',1.7982845187074861527e+09,'{"seat": 1, "move": "trail 9D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',22,18,'move',1.79828451877836751945e+09,'{"seat": 0, "move": "trail 3D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',23,19,'move',1.79828451879631090164e+09,'{"seat": 1, "move": "take 3H 3D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',24,20,'move',1.79828451882341861728e+09,'{"seat": 0, "move": "trail 5S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',25,21,'move',1.79828451884926080709e+09,'{"seat": 1, "move": "trail 4C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',26,22,'move',1.79828451889451169966e+09,'{"seat": 0, "move": "trail 7S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',27,23,'move',1.79828451892493534087e+09,'{"seat": 1, "move": "trail AD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',28,24,'move',1.79828451897558021545e+09,'{"seat": 0, "move": "take 9S 4C 5S 9D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',29,25,'move',1.79828451899464964868e+09,'{"seat": 1, "move": "build 5 4S AD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',30,26,'move',1.79828451907029032708e+09,'{"seat": 0, "move": "take QH QC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',31,27,'move',1.79828451910007596015e+09,'{"seat": 1, "move": "take 5C AD 4S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',32,28,'move',1.79828451913342547414e+09,'{"seat": 0, "move": "take KH KS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',33,29,'move',1.79828451915611433982e+09,'{"seat": 1, "move": "trail QS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',34,30,'move',1.79828451920718765258e+09,'{"seat": 0, "move": "trail KC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',35,31,'move',1.79828451922021722792e+09,'{"seat": 1, "move": "trail 5H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',36,32,'move',1.79828451924479556078e+09,'{"seat": 0, "move": "take 7H 7S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',37,33,'move',1.79828451925848388668e+09,'{"seat": 1, "move": "trail 8D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',38,34,'move',1.79828451932930541033e+09,'{"seat": 0, "move": "trail 10D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',39,35,'move',1.79828451935732984545e+09,'{"seat": 1, "move": "trail 7C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',40,36,'move',1.7982845194184551239e+09,'{"seat": 0, "move": "take 10C 10D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',41,37,'move',1.79828451945305466648e+09,'{"seat": 1, "move": "trail 2S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',42,38,'move',1.79828451951278376575e+09,'{"seat": 0, "move": "trail JS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',43,39,'move',1.79828451954618072513e+09,'{"seat": 1, "move": "trail AC", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',44,40,'move',1.79828451961217093465e+09,'{"seat": 0, "move": "take AH AC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',45,41,'move',1.79828451964456892016e+09,'{"seat": 1, "move": "take 7D 2S 5H 7C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',46,42,'move',1.79828451969734406466e+09,'{"seat": 0, "move": "take QD QS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',47,43,'move',1.79828451970627140998e+09,'{"seat": 1, "move": "trail 5D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',48,44,'move',1.79828451972496914865e+09,'{"seat": 0, "move": "take KD KC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',49,45,'move',1.79828451973298621179e+09,'{"seat": 1, "move": "trail 10H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',50,46,'move',1.79828451980121803281e+09,'{"seat": 0, "move": "trail 9C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',51,47,'move',1.79828451982611966131e+09,'{"seat": 1, "move": "trail JC", "by": "bot", "sweep": false, "deal_over": true}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',52,NULL,'finish',1.79828451982644271856e+09,'{"match": 1, "seats": [{"name": "Asha", "bot": null}, {"name": null, "bot": "random"}], "scores": [8, 3], "winner": 0, "baazis": [0, 0], "sweeps": [0, 0], "deals": 1}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',53,NULL,'start',1.79828451989652919771e+09,'{"id": "rzd28e87uxyh2jfb", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": "Asha", "token": "e529a463fdd6287a6b2f81fb1c640ad098f7bdffe21c2ffad59188c49c7157bc", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": 8}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["ecc3539240444ab222e3dd8e8d86632846eb888c45fb46edacdf158c70a68dca", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "9G-5EIXLrK8bzHcFDf8VD7CLgqe_irVGyxfKD6m9I3I", "entropy": ["", ""], "dealt": 1}, "given": {"dealer": 1, "decks": ["KS 6H QC 8S 8C JH 6D AS 3C 2D 6S 4D 3S 2H JD 4H 6C 8H 9H 2C 3D 7S 10S 5S 4C 3H AD 9D KH QH 9S KC 4S QS 5H 5C 10C 7H JS 10D 8D 2S 7C AC KD AH QD 9C JC 7D 10H 5D"], "key": null, "moves": [], "marks": ["replayed"], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 48, "match": 2, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',54,48,'move',1.79828451991085147857e+09,'{"seat": 0, "move": "trail KS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',55,49,'move',1.79828451997333168977e+09,'{"seat": 1, "move": "take 6D 2D 4D 6S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',56,50,'move',1.7982845199984343052e+09,'{"seat": 0, "move": "trail QC", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('rzd28e87uxyh2jfb',57,51,'undo',1.79828452001654791837e+09,'{"seat": 1, "keep": 1}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',1,NULL,'open',1.79828452100182914737e+09,'{"id": "favpvysqsa6v3dep", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["3084c30802965c596e1d8122c65de19efaedca7d0992489d099b43d38bf40b99", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "hew_AVezZgDVRCo9cYraWEehqDTsP3o4kl3-_zGoHVE", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": 1, "decks": ["KS 6H QC 8S 8C JH 6D AS 3C 2D 6S 4D 3S 2H JD 4H 6C 8H 9H 2C 3D 7S 10S 5S 4C 3H AD 9D KH QH 9S KC 4S QS 5H 5C 10C 7H JS 10D 8D 2S 7C AC KD AH QD 9C JC 7D 10H 5D"], "key": null, "moves": ["take 6H 2D 4D 6S", "trail 8C", "take 8S 8C", "trail 6D", "trail QC", "trail AS", "trail KS", "trail JH", "take 3S 3C", "trail 2C", "take 2H 2C", "trail 8H", "take JD JH", "trail 6C", "trail 4H", "take 9H AS 8H", "take 10S 4H 6D", "trail 9D", "trail 3D", "take 3H 3D", "trail 5S", "trail 4C", "trail 7S", "trail AD", "take 9S 4C 5S 9D", "build 5 4S AD", "take QH QC", "take 5C AD 4S", "take KH KS", "trail QS", "trail KC", "trail 5H", "take 7H 7S", "trail 8D", "trail 10D", "trail 7C", "take 10C 10D", "trail 2S", "trail JS", "trail AC", "take AH AC", "take 7D 2S 5H 7C", "take QD QS", "trail 5D"], "marks": ["replayed"], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',2,NULL,'join',1.79828452100193428991e+09,'{"seat": 0, "token": "3084c30802965c596e1d8122c65de19efaedca7d0992489d099b43d38bf40b99", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "name": "Asha", "waits": true, "from": null}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',3,NULL,'start',1.7982845210123107433e+09,'{"id": "favpvysqsa6v3dep", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": "Asha", "token": "3084c30802965c596e1d8122c65de19efaedca7d0992489d099b43d38bf40b99", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": 8}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["3084c30802965c596e1d8122c65de19efaedca7d0992489d099b43d38bf40b99", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "hew_AVezZgDVRCo9cYraWEehqDTsP3o4kl3-_zGoHVE", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": 1, "decks": ["KS 6H QC 8S 8C JH 6D AS 3C 2D 6S 4D 3S 2H JD 4H 6C 8H 9H 2C 3D 7S 10S 5S 4C 3H AD 9D KH QH 9S KC 4S QS 5H 5C 10C 7H JS 10D 8D 2S 7C AC KD AH QD 9C JC 7D 10H 5D"], "key": null, "moves": ["take 6H 2D 4D 6S", "trail 8C", "take 8S 8C", "trail 6D", "trail QC", "trail AS", "trail KS", "trail JH", "take 3S 3C", "trail 2C", "take 2H 2C", "trail 8H", "take JD JH", "trail 6C", "trail 4H", "take 9H AS 8H", "take 10S 4H 6D", "trail 9D", "trail 3D", "take 3H 3D", "trail 5S", "trail 4C", "trail 7S", "trail AD", "take 9S 4C 5S 9D", "build 5 4S AD", "take QH QC", "take 5C AD 4S", "take KH KS", "trail QS", "trail KC", "trail 5H", "take 7H 7S", "trail 8D", "trail 10D", "trail 7C", "take 10C 10D", "trail 2S", "trail JS", "trail AC", "take AH AC", "take 7D 2S 5H 7C", "take QD QS", "trail 5D"], "marks": ["replayed"], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 1, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',4,0,'move',1.79828452108951878547e+09,'{"seat": 0, "move": "take KD KC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',5,1,'move',1.79828452112035942073e+09,'{"seat": 1, "move": "take JC JS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',6,2,'move',1.79828452120076465606e+09,'{"seat": 0, "move": "trail 9C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',7,3,'move',1.7982845212280628681e+09,'{"seat": 1, "move": "trail 10H", "by": "bot", "sweep": false, "deal_over": true}');
INSERT INTO "events" VALUES('favpvysqsa6v3dep',8,NULL,'finish',1.79828452122839498516e+09,'{"match": 1, "seats": [{"name": "Asha", "bot": null}, {"name": null, "bot": "random"}], "scores": [8, 3], "winner": 0, "baazis": [0, 0], "sweeps": [0, 0], "deals": 1}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',1,NULL,'open',1.79828452148527646067e+09,'{"id": "kh7va62gscyvfk8e", "rules": "scopa", "options": {"players": 2, "target": 1}, "seats": [{"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null}, "host": ["955d93df134fcfc96dcdad1b00699305cb84ef5a015b51520de183de59911bb1", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "yc9mveDVDS1WSBmoO9RCgrRYzscpm6f8RfEawe2GibQ", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": 1, "decks": [], "key": "7cdaLd3MbK8eGHj08UhP9x6vjsiwNag_fDZX-sigZ0Y", "moves": [], "marks": [], "bot_seed": 24898656641154605, "bot_iterations": 4000, "tag": "challenge:g6fede7fa4uch5bv"}, "private": true, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',2,NULL,'join',1.79828452148541092876e+09,'{"seat": 0, "token": "955d93df134fcfc96dcdad1b00699305cb84ef5a015b51520de183de59911bb1", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "name": "Asha", "waits": true, "from": null}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',3,NULL,'start',1.79828452151260113718e+09,'{"id": "kh7va62gscyvfk8e", "rules": "scopa", "options": {"players": 2, "target": 1}, "seats": [{"bot": null, "name": "Asha", "token": "955d93df134fcfc96dcdad1b00699305cb84ef5a015b51520de183de59911bb1", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": null}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null}, "host": ["955d93df134fcfc96dcdad1b00699305cb84ef5a015b51520de183de59911bb1", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "yc9mveDVDS1WSBmoO9RCgrRYzscpm6f8RfEawe2GibQ", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": 1, "decks": [], "key": "7cdaLd3MbK8eGHj08UhP9x6vjsiwNag_fDZX-sigZ0Y", "moves": [], "marks": [], "bot_seed": 24898656641154605, "bot_iterations": 4000, "tag": "challenge:g6fede7fa4uch5bv"}, "private": true, "turn": 0, "match": 1, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',4,0,'move',1.79828452166833353039e+09,'{"seat": 0, "move": "take 6S 6H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',5,1,'move',1.79828452170142865174e+09,'{"seat": 1, "move": "take 5D 5S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',6,2,'move',1798284521.76681,'{"seat": 0, "move": "trail AD", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',7,3,'move',1.79828452179238176345e+09,'{"seat": 1, "move": "trail 3S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',8,4,'move',1.79828452189782905575e+09,'{"seat": 0, "move": "trail 2S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',9,5,'move',1.798284521925743103e+09,'{"seat": 1, "move": "take 5H 2S 3S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',10,6,'move',1.7982845220057287216e+09,'{"seat": 0, "move": "take JS AD 7S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',11,7,'move',1.79828452201719331737e+09,'{"seat": 1, "move": "trail 3C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',12,8,'move',1.7982845220610134602e+09,'{"seat": 0, "move": "trail QS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',13,9,'move',1.79828452208521890644e+09,'{"seat": 1, "move": "trail JD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',14,10,'move',1.79828452217853665354e+09,'{"seat": 0, "move": "take QD QS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',15,11,'move',1.79828452220449423789e+09,'{"seat": 1, "move": "trail 2D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',16,12,'move',1.79828452229241371159e+09,'{"seat": 0, "move": "take 2C 2D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',17,13,'move',1.79828452232024860388e+09,'{"seat": 1, "move": "trail 6C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',18,14,'move',1.79828452237641763684e+09,'{"seat": 0, "move": "take 4D 4C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',19,15,'move',1.79828452240195965769e+09,'{"seat": 1, "move": "trail KD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',20,16,'move',1.79828452249919962888e+09,'{"seat": 0, "move": "take 6D 6C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',21,17,'move',1.79828452252149200438e+09,'{"seat": 1, "move": "trail QH", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',22,18,'move',1.79828452259634923937e+09,'{"seat": 0, "move": "take JC JD", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',23,19,'move',1.79828452261738657956e+09,'{"seat": 1, "move": "take KC KD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',24,20,'move',1.79828452270326876643e+09,'{"seat": 0, "move": "trail 2H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',25,21,'move',1.79828452272910141937e+09,'{"seat": 1, "move": "trail 4S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',26,22,'move',1.79828452279252815242e+09,'{"seat": 0, "move": "trail KS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',27,23,'move',1.79828452281257462506e+09,'{"seat": 1, "move": "take 7C 3C 4S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',28,24,'move',1.79828452290973854065e+09,'{"seat": 0, "move": "trail 3H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',29,25,'move',1.79828452295259571072e+09,'{"seat": 1, "move": "take KH KS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',30,26,'move',1.79828452301940131191e+09,'{"seat": 0, "move": "take 3D 3H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',31,27,'move',1.79828452303711605066e+09,'{"seat": 1, "move": "trail AC", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',32,28,'move',1.79828452311387324328e+09,'{"seat": 0, "move": "trail 7H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',33,29,'move',1.79828452314975953101e+09,'{"seat": 1, "move": "take AH AC", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',34,30,'move',1.79828452321713757513e+09,'{"seat": 0, "move": "take 7D 7H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',35,31,'move',1.798284523243260622e+09,'{"seat": 1, "move": "take QC QH", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',36,32,'move',1.79828452332914710039e+09,'{"seat": 0, "move": "trail 4H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',37,33,'move',1.79828452336952161793e+09,'{"seat": 1, "move": "trail 5C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',38,34,'move',1.79828452343657803529e+09,'{"seat": 0, "move": "trail JH", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',39,35,'move',1.79828452346568846706e+09,'{"seat": 1, "move": "trail AS", "by": "bot", "sweep": false, "deal_over": true}');
INSERT INTO "events" VALUES('kh7va62gscyvfk8e',40,NULL,'finish',1.79828452346627950661e+09,'{"match": 1, "seats": [{"name": "Asha", "bot": null}, {"name": null, "bot": "random"}], "scores": [3, 1], "winner": 0, "baazis": [0, 0], "sweeps": [0, 0], "deals": 1}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',1,NULL,'open',1.79828452359570121763e+09,'{"id": "bzjt7sf6ksjhksgu", "rules": "cassino", "options": {"players": 3, "deals": 3, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null}, "host": ["12bb8a2f6ace5853704e56da13c1f01fe545ccf4fade255c4d2c7804a8974cbd", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "OMEIoTyltCps8BoCKH0PBSR3DFiFB5joyNN1rEUSpoA", "entropy": ["", "", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',2,NULL,'join',1.79828452363269042967e+09,'{"seat": 0, "token": "2c9488dc49801eeae151e4b5871a8f5a1017d37be53cffa9962f3cc307a66832", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "name": "Asha", "waits": true, "from": null}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',3,NULL,'join',1.7982845236719930172e+09,'{"seat": 2, "token": "35119c5d82c8bab95766c9174fbed57e8d66b488908dc73825efa4009d5346eb", "device": "f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964", "name": "Ravi", "waits": false, "from": null}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',4,NULL,'join',1.79828452371992492673e+09,'{"seat": 1, "token": "35119c5d82c8bab95766c9174fbed57e8d66b488908dc73825efa4009d5346eb", "device": "f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964", "name": "Ravi", "waits": true, "from": 2}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',5,NULL,'entropy',1.79828452372004985804e+09,'{"seat": 1, "entropy": "abababababababab"}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',6,NULL,'seat',1.79828452376354813572e+09,'{"seat": 2, "player": "random"}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',7,NULL,'start',1.79828452378014898302e+09,'{"id": "bzjt7sf6ksjhksgu", "rules": "cassino", "options": {"players": 3, "deals": 3, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": "Asha", "token": "2c9488dc49801eeae151e4b5871a8f5a1017d37be53cffa9962f3cc307a66832", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": null}, {"bot": null, "name": "Ravi", "token": "35119c5d82c8bab95766c9174fbed57e8d66b488908dc73825efa4009d5346eb", "device": "f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": null}, {"bot": "random", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null}, "host": ["12bb8a2f6ace5853704e56da13c1f01fe545ccf4fade255c4d2c7804a8974cbd", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "OMEIoTyltCps8BoCKH0PBSR3DFiFB5joyNN1rEUSpoA", "entropy": ["", "abababababababab", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 1, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',8,0,'move',1.79828452380500197413e+09,'{"seat": 2, "move": "trail QS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',9,1,'move',1.79828452388339948657e+09,'{"seat": 0, "move": "take 6C 2S 4C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',10,2,'move',1.79828452396351122855e+09,'{"seat": 1, "move": "take 9D 9C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',11,3,'move',1.79828452400141596792e+09,'{"seat": 2, "move": "trail 7S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',12,4,'move',1.79828452409219455721e+09,'{"seat": 0, "move": "take QC QS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',13,NULL,'take_back_asked',1.79828452415652823449e+09,'{"seat": 0, "asker": 0, "needs": [1]}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',14,5,'move',1.79828452421959686284e+09,'{"seat": 1, "move": "take 7C 7S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',15,6,'move',1.79828452425812482838e+09,'{"seat": 2, "move": "trail AS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',16,NULL,'take_back_answered',1.7982845243485975266e+09,'{"seat": 1, "agree": true, "asker": 0, "needs": []}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',17,7,'undo',1.79828452434867286681e+09,'{"seat": 0, "keep": 4}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',18,NULL,'settings',1798284524.3897,'{"hints": true, "memory_aids": false, "clock": null}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',19,NULL,'chat',1.79828452442445111273e+09,'{"seat": 0, "name": "Asha", "text": "\u0928\u092e\u0938\u094d\u0924\u0947", "reaction": null}');
INSERT INTO "events" VALUES('bzjt7sf6ksjhksgu',20,NULL,'transfer',1.79828452446873474123e+09,'{"seat": 1, "code": "c0afdbeb84ab3f163244a4821d4f250c5e1e079792df1d483e1a3b30dc4653a7", "until": 1798285124.4686964}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	table_id TEXT, 
	"match" INTEGER, 
	record JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('8ae7607b8c22d36ac85db85c','rzd28e87uxyh2jfb',1,'null');
INSERT INTO "games" VALUES('dd11c5a639719262bfd1e2b4','kh7va62gscyvfk8e',1,'null');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	seat INTEGER, 
	PRIMARY KEY (table_id, device)
);
INSERT INTO "members" VALUES('rzd28e87uxyh2jfb','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1);
INSERT INTO "members" VALUES('bzjt7sf6ksjhksgu','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',0);
INSERT INTO "members" VALUES('bzjt7sf6ksjhksgu','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1);
CREATE TABLE players (
	device TEXT NOT NULL, 
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, game)
);
INSERT INTO "players" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','8ae7607b8c22d36ac85db85c',0,'cassino',1.79828452085504078864e+09);
CREATE TABLE practice (
	device TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	item TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, kind, item)
);
CREATE TABLE profiles (
	id TEXT NOT NULL, 
	name TEXT, 
	transfer TEXT, 
	transfer_until DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (transfer)
);
INSERT INTO "profiles" VALUES('d98fd20ff65f135492163e5e','Asha',NULL,NULL);
INSERT INTO "profiles" VALUES('dc103e2cce34e27b09d91355','Ravi',NULL,NULL);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	device TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	"match" INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	options TEXT NOT NULL, 
	level TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	scores JSON NOT NULL, 
	outcome TEXT NOT NULL, 
	marks JSON NOT NULL, 
	counts BOOLEAN NOT NULL, 
	tag TEXT, 
	finished DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','rzd28e87uxyh2jfb',1,0,'cassino','{"deals": 1}','random',8,'[8, 3]','won','[]',1,NULL,1.79828451982644271856e+09);
INSERT INTO "results" VALUES(2,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','favpvysqsa6v3dep',1,0,'cassino','{"deals": 1}','random',8,'[8, 3]','won','["replayed"]',0,NULL,1.79828452122839498516e+09);
INSERT INTO "results" VALUES(3,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','kh7va62gscyvfk8e',1,0,'scopa','{"target": 1}','random',3,'[3, 1]','won','[]',1,'challenge:g6fede7fa4uch5bv',1.79828452346627950661e+09);
CREATE TABLE rules_cards (
	id INTEGER NOT NULL, 
	device TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	options JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rules_cards" VALUES(1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ours','seep','{"max_piles": 2}');
CREATE TABLE studies (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	study JSON NOT NULL, 
	PRIMARY KEY (game, seat, deal)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('rzd28e87uxyh2jfb',57,1.79828452001654791837e+09,'{"rules": "cassino", "family": "cassino", "options": {"deals": 1}, "status": "playing", "seats": [{"name": null, "bot": "random"}, {"name": "Asha", "bot": null}], "scores": [0, 0], "deal": 1, "to_move": 1, "solo": true, "tag": null}');
INSERT INTO "tables" VALUES('favpvysqsa6v3dep',8,1.79828452122839498516e+09,'{"rules": "cassino", "family": "cassino", "options": {"deals": 1}, "status": "over", "seats": [{"name": "Asha", "bot": null}, {"name": null, "bot": "random"}], "scores": [8, 3], "deal": 1, "to_move": null, "solo": true, "tag": null}');
INSERT INTO "tables" VALUES('kh7va62gscyvfk8e',40,1.79828452346627950661e+09,'{"rules": "scopa", "family": "scopa", "options": {"target": 1}, "status": "over", "seats": [{"name": "Asha", "bot": null}, {"name": null, "bot": "random"}], "scores": [3, 1], "deal": 1, "to_move": null, "solo": true, "tag": "challenge:g6fede7fa4uch5bv"}');
INSERT INTO "tables" VALUES('bzjt7sf6ksjhksgu',20,1.79828452446873474123e+09,'{"rules": "cassino", "family": "cassino", "options": {"players": 3}, "status": "playing", "seats": [{"name": "Asha", "bot": null}, {"name": "Ravi", "bot": null}, {"name": null, "bot": "random"}], "scores": [0, 0, 0], "deal": 1, "to_move": 0, "solo": false, "tag": null}');
CREATE INDEX ix_devices_profile ON devices (profile);
CREATE INDEX ix_rules_cards_device ON rules_cards (device);
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_results_tag ON results (tag);
CREATE INDEX ix_results_device ON results (device);
CREATE INDEX ix_challenges_deck ON challenges (deck);
CREATE INDEX ix_challenges_device ON challenges (device);
CREATE INDEX ix_attempts_device ON attempts (device);
COMMIT;
