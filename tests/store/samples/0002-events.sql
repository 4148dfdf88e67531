BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attempts (
	challenge TEXT NOT NULL, 
	device TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (challenge, device)
);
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
CREATE TABLE devices (
	id TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(profile) REFERENCES profiles (id)
);
INSERT INTO "devices" VALUES('94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445','3008c4147859d6c705b88dd6');
INSERT INTO "devices" VALUES('a2d8877c18e43275f0301c9325f6dafa8dfbe88a645d78abda4df6a1468e8d87','a3d50b8a208fdfcb85db451f');
INSERT INTO "devices" VALUES('8d142ca6e1bbb1f4015f1f53f7cfddae86cb30d2359d76f52379407475eddf99','2b2d991716e3a55e710189e4');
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
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',1,NULL,'open',1800014400.001,'{"id": "sraz24xc9rasbkxe", "mode": "family", "rules": "cassino", "options": {"players": 3, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": null, "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": null, "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["de4911e8b73e83acfa938edfe4b25eb33c48efb51888c495996187305e0f681a", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "qoKxMME17YPeLaJN0GlBCKakKoz657ieNy7acWZsL20", "entropy": ["", "", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "lobby": true, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',2,NULL,'join',1.80001440000499963759e+09,'{"seat": 0, "token": "1ce435b0111958227f17730b282012f17773c2572122249d3aedbcb3861aecec", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "name": "Asha", "waits": true, "left": null, "face": "tiger", "approver": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',3,NULL,'entropy',1.80001440000599956508e+09,'{"seat": 0, "entropy": "abababababababab"}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',4,NULL,'join',1.80001440000999927528e+09,'{"seat": 1, "token": "2be0ef8ab38ca9c55d11228f6857302b25ce4c0cd81e71d7920fda4c3663951e", "device": "a2d8877c18e43275f0301c9325f6dafa8dfbe88a645d78abda4df6a1468e8d87", "name": "Ravi", "waits": false, "left": null, "face": null, "approver": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',5,NULL,'join',1.8000144000139989853e+09,'{"seat": 2, "token": "755ca3bc96f4dae6c79405c8fcc7275240a47c401e1981eb0f642e7982ddff7a", "device": "22f382e9c971d513992aafa342010d804360a74c9c41dcb7e745d7fe2fe2220e", "name": null, "waits": false, "left": null, "face": null, "approver": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',6,NULL,'swap',1.80001440001899862281e+09,'{"seat": 1, "other": 2, "actor": 1}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',7,NULL,'start',1.80001440002299833292e+09,'{"id": "sraz24xc9rasbkxe", "mode": "family", "rules": "cassino", "options": {"players": 3, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": "Asha", "face": "tiger", "token": "1ce435b0111958227f17730b282012f17773c2572122249d3aedbcb3861aecec", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": true, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": null, "name": null, "face": null, "token": "755ca3bc96f4dae6c79405c8fcc7275240a47c401e1981eb0f642e7982ddff7a", "device": "22f382e9c971d513992aafa342010d804360a74c9c41dcb7e745d7fe2fe2220e", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": null, "name": "Ravi", "face": null, "token": "2be0ef8ab38ca9c55d11228f6857302b25ce4c0cd81e71d7920fda4c3663951e", "device": "a2d8877c18e43275f0301c9325f6dafa8dfbe88a645d78abda4df6a1468e8d87", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["de4911e8b73e83acfa938edfe4b25eb33c48efb51888c495996187305e0f681a", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "qoKxMME17YPeLaJN0GlBCKakKoz657ieNy7acWZsL20", "entropy": ["abababababababab", "", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "lobby": true, "turn": 0, "match": 1, "waiting": [], "dealer": 0}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',8,0,'move',1.80001440003199768063e+09,'{"seat": 1, "move": "take 8S AS 2C 6S 7C", "by": "player", "sweep": true, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',9,1,'move',1.80001440003799724571e+09,'{"seat": 2, "move": "trail AH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',10,2,'move',1.80001440004399681097e+09,'{"seat": 0, "move": "trail 4S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',11,3,'move',1.80001440004999637605e+09,'{"seat": 1, "move": "take 4C 4S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',12,4,'move',1.80001440005599594113e+09,'{"seat": 2, "move": "build 10 9C AH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',13,5,'move',1.8000144000619955063e+09,'{"seat": 0, "move": "trail 9S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',14,6,'move',1.80001440006799507138e+09,'{"seat": 1, "move": "trail JD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',15,7,'move',1.80001440007399463654e+09,'{"seat": 2, "move": "take 10C AH 9C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',16,8,'move',1.80001440007999420171e+09,'{"seat": 0, "move": "take JC JD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',17,9,'move',1.80001440008599376679e+09,'{"seat": 1, "move": "trail QH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',18,10,'move',1.80001440009199333187e+09,'{"seat": 2, "move": "trail 5S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',19,11,'move',1.80001440009799289695e+09,'{"seat": 0, "move": "take QD QH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',20,12,'move',1.80001440010399246221e+09,'{"seat": 1, "move": "take 5C 5S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',21,13,'move',1.80001440010999202729e+09,'{"seat": 2, "move": "trail AD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',22,14,'move',1.80001440011599159237e+09,'{"seat": 0, "move": "build 5 4D AD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',23,15,'move',1.80001440012199115745e+09,'{"seat": 1, "move": "take 9D 9S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',24,16,'move',1.80001440012799072262e+09,'{"seat": 2, "move": "trail 2D", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',25,17,'move',1.80001440013399028779e+09,'{"seat": 0, "move": "take 5H AD 4D", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',26,18,'move',1.80001440013998985287e+09,'{"seat": 1, "move": "trail 6C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',27,19,'move',1.80001440014598941804e+09,'{"seat": 2, "move": "trail 3C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',28,20,'move',1.80001440015198898312e+09,'{"seat": 0, "move": "take 5D 2D 3C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',29,21,'move',1.80001440015798854828e+09,'{"seat": 1, "move": "trail 7H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',30,22,'move',1.80001440016398811345e+09,'{"seat": 2, "move": "trail JS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',31,23,'move',1.80001440016998767853e+09,'{"seat": 0, "move": "trail QS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',32,24,'move',1.80001440017598724361e+09,'{"seat": 1, "move": "take JH JS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',33,25,'move',1.80001440018198680878e+09,'{"seat": 2, "move": "take 6D 6C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',34,26,'move',1.80001440018798637395e+09,'{"seat": 0, "move": "build 8 AC 7H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',35,27,'move',1.80001440019398593903e+09,'{"seat": 1, "move": "trail 3H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',36,28,'move',1.8000144001999855042e+09,'{"seat": 2, "move": "take 3D 3H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',37,29,'move',1.80001440020598506928e+09,'{"seat": 0, "move": "take 8H AC 7H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',38,30,'move',1.80001440021198463436e+09,'{"seat": 1, "move": "trail KS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',39,31,'move',1.80001440021798419961e+09,'{"seat": 2, "move": "trail 4H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',40,32,'move',1.80001440022398376469e+09,'{"seat": 0, "move": "trail 2S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',41,33,'move',1.80001440022998332977e+09,'{"seat": 1, "move": "take KC KS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',42,34,'move',1.80001440023598289486e+09,'{"seat": 2, "move": "trail 10H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',43,35,'move',1.80001440024198245994e+09,'{"seat": 0, "move": "take 2H 2S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',44,36,'move',1.80001440024798202519e+09,'{"seat": 1, "move": "take 10S 10H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',45,37,'move',1.80001440025398159027e+09,'{"seat": 2, "move": "trail 6H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',46,38,'move',1.80001440025998115535e+09,'{"seat": 0, "move": "take 10D 4H 6H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',47,39,'move',1.80001440026598072052e+09,'{"seat": 1, "move": "take QC QS", "by": "player", "sweep": true, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',48,40,'move',1.8000144002719802856e+09,'{"seat": 2, "move": "trail 8D", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',49,41,'move',1.80001440027797985077e+09,'{"seat": 0, "move": "take 8C 8D", "by": "player", "sweep": true, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',50,42,'move',1.80001440028397941594e+09,'{"seat": 1, "move": "trail 3S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',51,43,'move',1.80001440028997898102e+09,'{"seat": 2, "move": "trail KH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',52,44,'move',1.8000144002959785461e+09,'{"seat": 0, "move": "trail 7S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',53,45,'move',1.80001440030197811126e+09,'{"seat": 1, "move": "trail 9H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',54,46,'move',1.80001440030797767643e+09,'{"seat": 2, "move": "take KD KH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',55,47,'move',1.80001440031397724151e+09,'{"seat": 0, "move": "take 7D 7S", "by": "player", "sweep": false, "deal_over": true, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',56,NULL,'finish',1.800014400314977169e+09,'{"match": 1, "seats": [{"name": "Asha", "bot": null}, {"name": null, "bot": null}, {"name": "Ravi", "bot": null}], "scores": [8, 2, 1], "winner": 0, "baazis": [0, 0, 0], "sweeps": [1, 2, 0], "deals": 1, "bests": [null, null, null]}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',57,NULL,'start',1.80001440031997680668e+09,'{"id": "sraz24xc9rasbkxe", "mode": "family", "rules": "cassino", "options": {"players": 3, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": "Asha", "face": "tiger", "token": "1ce435b0111958227f17730b282012f17773c2572122249d3aedbcb3861aecec", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": true, "stand_in": null, "resting": false, "let_in_by": null, "best": 8}, {"bot": null, "name": "Ravi", "face": null, "token": "2be0ef8ab38ca9c55d11228f6857302b25ce4c0cd81e71d7920fda4c3663951e", "device": "a2d8877c18e43275f0301c9325f6dafa8dfbe88a645d78abda4df6a1468e8d87", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": 1}, {"bot": null, "name": null, "face": null, "token": "755ca3bc96f4dae6c79405c8fcc7275240a47c401e1981eb0f642e7982ddff7a", "device": "22f382e9c971d513992aafa342010d804360a74c9c41dcb7e745d7fe2fe2220e", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": 2}], "settings": {"hints": false, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["de4911e8b73e83acfa938edfe4b25eb33c48efb51888c495996187305e0f681a", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "qoKxMME17YPeLaJN0GlBCKakKoz657ieNy7acWZsL20", "entropy": ["", "", ""], "dealt": 1}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "lobby": true, "turn": 48, "match": 2, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',58,NULL,'settings',1.80001440032397651671e+09,'{"hints": true, "memory_aids": false, "clock": null, "slow": false, "call": "https://meet.example.org/x"}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',59,NULL,'chat',1.80001440032797622673e+09,'{"seat": 0, "name": "Asha", "text": "\u0928\u092e\u0938\u094d\u0924\u0947", "reaction": null, "key": "a"}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',60,NULL,'key',1.80001440033197593684e+09,'{"seat": 0, "key": "5734292ff914685fc08a0e97b71caf632c94203ef2c285b26c36424bf1a61715"}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',61,NULL,'transfer',1.80001440033697557453e+09,'{"seat": 1, "code": "09e662551012803c40cc990cb37436b669d287f5e329e1528fdc788b61a5d37d", "until": 1800015000.3349757}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',62,NULL,'mark',1.80001440034697484963e+09,'{"mark": "hinted"}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',63,48,'move',1.80001440035197448731e+09,'{"seat": 2, "move": "take JD JS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',64,NULL,'take_back_asked',1.80001440035597419734e+09,'{"seat": 2, "asker": 2, "needs": [0, 1]}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',65,NULL,'take_back_lapsed',1.80001446035997390753e+09,'{"asker": 2}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',66,NULL,'take_back_asked',1.80001446036497354504e+09,'{"seat": 2, "asker": 2, "needs": [0, 1]}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',67,NULL,'take_back_answered',1.80001446036897325506e+09,'{"seat": 0, "asker": 2, "needs": [1], "agree": true}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',68,NULL,'take_back_answered',1.80001446037297296526e+09,'{"seat": 1, "asker": 2, "needs": [], "agree": true}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',69,49,'undo',1.80001446037397289275e+09,'{"seat": 2, "keep": 0}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',70,50,'move',1.80001446037897253043e+09,'{"seat": 2, "move": "take JD JS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',71,NULL,'stand_in',1.80001446038397216794e+09,'{"seat": 0, "level": "random", "actor": 0}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',72,51,'move',1.80001446038697195048e+09,'{"seat": 0, "move": "trail QD", "by": "stand_in", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',73,NULL,'stand_in',1.80001446039197158816e+09,'{"seat": 0, "level": null, "actor": 0}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',74,NULL,'seat_asked',1.80001446039597129827e+09,'{"seat": 1, "token": "02845d20ecfcdfeb4c188ba60729968e4635f7325e28b5ea575c5a688b2e50e7", "device": "8d142ca6e1bbb1f4015f1f53f7cfddae86cb30d2359d76f52379407475eddf99", "name": null, "face": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',75,NULL,'seat_refused',1.80001446040197086335e+09,'{"seat": 1, "request": 74, "actor": 0}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',76,NULL,'seat_asked',1.80001446040597057338e+09,'{"seat": 1, "token": "02845d20ecfcdfeb4c188ba60729968e4635f7325e28b5ea575c5a688b2e50e7", "device": "8d142ca6e1bbb1f4015f1f53f7cfddae86cb30d2359d76f52379407475eddf99", "name": null, "face": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',77,NULL,'claim',1.80001446041197013855e+09,'{"seat": 1, "token": "02845d20ecfcdfeb4c188ba60729968e4635f7325e28b5ea575c5a688b2e50e7", "device": "8d142ca6e1bbb1f4015f1f53f7cfddae86cb30d2359d76f52379407475eddf99", "approver": 0, "key": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',78,NULL,'forgotten',1.80001446041596984866e+09,'{"devices": ["22f382e9c971d513992aafa342010d804360a74c9c41dcb7e745d7fe2fe2220e"]}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',79,NULL,'seat',1.80001446041996955877e+09,'{"seat": 2, "player": "human", "actor": 0, "name": null}');
INSERT INTO "events" VALUES('sraz24xc9rasbkxe',80,NULL,'settings',1.8000144604239692688e+09,'{"hints": true, "memory_aids": false, "clock": null, "slow": true, "call": "https://meet.example.org/x"}');
INSERT INTO "events" VALUES('pwn25d2qvt2chp9h',1,NULL,'open',1.80001446042696905134e+09,'{"id": "pwn25d2qvt2chp9h", "mode": "passing", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": null, "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["4c9d386aaa4d778b072d1b4e7d47bcff3eeae51de4b871e171967dd564c5573b", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "WdfzxSG06-7xcjcWCD3Yp4wGaDyK720-UGxTPN-IEg4", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": true, "lobby": false, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('pwn25d2qvt2chp9h',2,NULL,'join',1.80001446042796897891e+09,'{"seat": 0, "token": "4c9d386aaa4d778b072d1b4e7d47bcff3eeae51de4b871e171967dd564c5573b", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "name": "Asha", "waits": true, "left": null, "face": "tiger", "approver": null}');
INSERT INTO "events" VALUES('pwn25d2qvt2chp9h',3,NULL,'join',1.80001446042896890639e+09,'{"seat": 1, "token": "4c9d386aaa4d778b072d1b4e7d47bcff3eeae51de4b871e171967dd564c5573b", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "name": "Ravi", "waits": true, "left": null, "face": null, "approver": null}');
INSERT INTO "events" VALUES('pwn25d2qvt2chp9h',4,NULL,'start',1.80001446042996883396e+09,'{"id": "pwn25d2qvt2chp9h", "mode": "passing", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": "Asha", "face": "tiger", "token": "4c9d386aaa4d778b072d1b4e7d47bcff3eeae51de4b871e171967dd564c5573b", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": true, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": null, "name": "Ravi", "face": null, "token": "4c9d386aaa4d778b072d1b4e7d47bcff3eeae51de4b871e171967dd564c5573b", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": true, "stand_in": null, "resting": false, "let_in_by": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["4c9d386aaa4d778b072d1b4e7d47bcff3eeae51de4b871e171967dd564c5573b", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "WdfzxSG06-7xcjcWCD3Yp4wGaDyK720-UGxTPN-IEg4", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": true, "lobby": false, "turn": 0, "match": 1, "waiting": [], "dealer": 1}');
INSERT INTO "events" VALUES('pwn25d2qvt2chp9h',5,0,'move',1.80001446043496847156e+09,'{"seat": 0, "move": "take 3S 3H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',1,NULL,'open',1.80001446043796825401e+09,'{"id": "dsdvymcfheusjfgy", "mode": "solo", "rules": "cassino", "options": {"players": 2, "deals": 2, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": "random", "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["7561bd7bba56fbbb691154845ab3062770a5b9e83850577c161d92ce687c2b2a", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "HwLLlMpYdme-h2KfqPtG9WozhY3WMaAnzaOxAKVONSE", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "lobby": false, "turn": 0, "match": 0, "waiting": []}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',2,NULL,'join',1.80001446044196796412e+09,'{"seat": 0, "token": "d754d7596af95f8a67580371148b4e8bff41bfd733a3b09b5ea78ec1e6eb3ff4", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "name": "Seat 0", "waits": true, "left": null, "face": "tiger", "approver": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',3,NULL,'start',1.8000144604429678917e+09,'{"id": "dsdvymcfheusjfgy", "mode": "solo", "rules": "cassino", "options": {"players": 2, "deals": 2, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "loose_in_raises": false, "last_builder_owns": false, "piles_in_sums": false, "take_before_trail": false, "sweep_points": 0, "most_cards_points": 3, "most_spades_points": 1, "big_cassino_points": 2, "little_cassino_points": 1}, "seats": [{"bot": null, "name": "Seat 0", "face": "tiger", "token": "d754d7596af95f8a67580371148b4e8bff41bfd733a3b09b5ea78ec1e6eb3ff4", "device": "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445", "transfer": null, "transfer_until": 0.0, "keys": [], "waits": true, "stand_in": null, "resting": false, "let_in_by": null, "best": null}, {"bot": "random", "name": null, "face": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "keys": [], "waits": false, "stand_in": null, "resting": false, "let_in_by": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null, "slow": false, "call": null}, "host": ["7561bd7bba56fbbb691154845ab3062770a5b9e83850577c161d92ce687c2b2a", "94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445"], "shuffler": {"secret": "HwLLlMpYdme-h2KfqPtG9WozhY3WMaAnzaOxAKVONSE", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "lobby": false, "turn": 0, "match": 1, "waiting": [], "dealer": 0}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',4,0,'move',1.80001446044596767432e+09,'{"seat": 1, "move": "take 3C 3H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',5,1,'move',1.80001446045296716689e+09,'{"seat": 0, "move": "take 6S 6D", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',6,2,'move',1.80001446045596694943e+09,'{"seat": 1, "move": "trail 2H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',7,3,'move',1.8000144604619665146e+09,'{"seat": 0, "move": "take KC KD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',8,4,'move',1.80001446046496629722e+09,'{"seat": 1, "move": "trail 9C", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',9,5,'move',1.8000144604709658623e+09,'{"seat": 0, "move": "trail 3S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',10,6,'move',1.80001446047396564476e+09,'{"seat": 1, "move": "trail 6H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',11,7,'move',1.80001446047996521001e+09,'{"seat": 0, "move": "trail 4D", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',12,8,'move',1.80001446048296499247e+09,'{"seat": 1, "move": "take 9D 3S 4D 5H 6H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',13,9,'move',1.80001446048896455755e+09,'{"seat": 0, "move": "take 2C 2H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',14,10,'move',1.80001446049196434017e+09,'{"seat": 1, "move": "trail 5S", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',15,11,'move',1.80001446049796390534e+09,'{"seat": 0, "move": "trail AC", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',16,12,'move',1.80001446050096368788e+09,'{"seat": 1, "move": "trail 2D", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',17,13,'move',1.80001446050696325296e+09,'{"seat": 0, "move": "take 8C AC 2D 5S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',18,14,'move',1.80001446050996303559e+09,'{"seat": 1, "move": "trail 5C", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',19,15,'move',1.80001446051596260076e+09,'{"seat": 0, "move": "trail JD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',20,16,'move',1.80001446051896238321e+09,'{"seat": 1, "move": "take JS JD", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',21,17,'move',1.80001446052496194838e+09,'{"seat": 0, "move": "take 9H 9C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',22,18,'move',1.80001446052796173092e+09,'{"seat": 1, "move": "trail 10H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',23,19,'move',1.800014460533961296e+09,'{"seat": 0, "move": "trail AD", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',24,20,'move',1.80001446053696107863e+09,'{"seat": 1, "move": "trail 7S", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',25,21,'move',1.80001446054296064371e+09,'{"seat": 0, "move": "take 8D AD 7S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',26,22,'move',1.80001446054596042634e+09,'{"seat": 1, "move": "trail 7C", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',27,23,'move',1800014460.55196,'{"seat": 0, "move": "trail JC", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',28,24,'move',1.80001446055495977404e+09,'{"seat": 1, "move": "build 8 AH 7C", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',29,25,'move',1.80001446056095933912e+09,'{"seat": 0, "move": "take 5D 5C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',30,26,'move',1.80001446056395912175e+09,'{"seat": 1, "move": "take 8S AH 7C", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',31,27,'move',1.80001446056995868683e+09,'{"seat": 0, "move": "take 10D 10H", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',32,28,'move',1.80001446057295846937e+09,'{"seat": 1, "move": "trail 4H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',33,29,'move',1.80001446057895803454e+09,'{"seat": 0, "move": "trail 9S", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',34,30,'move',1.80001446058195781708e+09,'{"seat": 1, "move": "trail 4S", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',35,31,'move',1.80001446058795738216e+09,'{"seat": 0, "move": "trail 10C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',36,32,'move',1.80001446059095716479e+09,'{"seat": 1, "move": "take 8H 4S 4H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',37,33,'move',1.80001446059695672987e+09,'{"seat": 0, "move": "take 10S 10C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',38,34,'move',1.8000144605999565125e+09,'{"seat": 1, "move": "trail 6C", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',39,35,'move',1.80001446060595607758e+09,'{"seat": 0, "move": "trail 4C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',40,36,'move',1.80001446060895586021e+09,'{"seat": 1, "move": "trail AS", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',41,37,'move',1.80001446061495542529e+09,'{"seat": 0, "move": "trail QS", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',42,38,'move',1.80001446061795520783e+09,'{"seat": 1, "move": "trail 3D", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',43,39,'move',1.80001446062395477299e+09,'{"seat": 0, "move": "trail KH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',44,40,'move',1.80001446062695455545e+09,'{"seat": 1, "move": "trail QD", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',45,41,'move',1.80001446063295412062e+09,'{"seat": 0, "move": "take 7D AS 3D 4C 6C", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',46,42,'move',1.80001446063595390324e+09,'{"seat": 1, "move": "trail QH", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',47,43,'move',1.80001446064195346832e+09,'{"seat": 0, "move": "take JH JC", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',48,44,'move',1.80001446064495325086e+09,'{"seat": 1, "move": "take QC QH QD", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',49,45,'move',1.80001446065095281603e+09,'{"seat": 0, "move": "take KS KH", "by": "player", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',50,46,'move',1.80001446065395259866e+09,'{"seat": 1, "move": "trail 7H", "by": "bot", "sweep": false, "deal_over": false, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',51,47,'move',1.80001446065995216374e+09,'{"seat": 0, "move": "trail 2S", "by": "player", "sweep": false, "deal_over": true, "sent": null}');
INSERT INTO "events" VALUES('dsdvymcfheusjfgy',52,NULL,'ready',1.80001446066495180125e+09,'{"seat": 0}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	table_id TEXT, 
	"match" INTEGER, 
	record JSON, 
	PRIMARY KEY (id)
);
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	seat INTEGER, listed BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (table_id, device)
);
INSERT INTO "members" VALUES('sraz24xc9rasbkxe','94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445',0,1);
INSERT INTO "members" VALUES('sraz24xc9rasbkxe','a2d8877c18e43275f0301c9325f6dafa8dfbe88a645d78abda4df6a1468e8d87',NULL,0);
INSERT INTO "members" VALUES('sraz24xc9rasbkxe','8d142ca6e1bbb1f4015f1f53f7cfddae86cb30d2359d76f52379407475eddf99',1,1);
INSERT INTO "members" VALUES('pwn25d2qvt2chp9h','94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445',NULL,1);
INSERT INTO "members" VALUES('dsdvymcfheusjfgy','94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445',0,1);
CREATE TABLE players (
	device TEXT NOT NULL, 
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, game)
);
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
	transfer_until DOUBLE, face TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (transfer)
);
INSERT INTO "profiles" VALUES('3008c4147859d6c705b88dd6','Asha',NULL,NULL,'tiger');
INSERT INTO "profiles" VALUES('a3d50b8a208fdfcb85db451f','Ravi',NULL,NULL,NULL);
INSERT INTO "profiles" VALUES('2b2d991716e3a55e710189e4',NULL,NULL,NULL,NULL);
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
	tag TEXT, 
	finished DOUBLE NOT NULL, mode TEXT DEFAULT 'solo' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,'94b1b82697db38d9d094787ef1e0785762b42c2696f6986d6e40962758935445','sraz24xc9rasbkxe',1,0,'cassino','{"deals": 1, "players": 3}','people',8,'[8, 2, 1]','won','[]',NULL,1.800014400314977169e+09,'family');
INSERT INTO "results" VALUES(3,'a2d8877c18e43275f0301c9325f6dafa8dfbe88a645d78abda4df6a1468e8d87','sraz24xc9rasbkxe',1,2,'cassino','{"deals": 1, "players": 3}','people',1,'[8, 2, 1]','lost','[]',NULL,1.800014400314977169e+09,'family');
CREATE TABLE rules_cards (
	id INTEGER NOT NULL, 
	device TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	options JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE secrets (
	id TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE studies (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	study JSON NOT NULL, 
	PRIMARY KEY (game, seat, deal)
);
CREATE TABLE subscriptions (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	PRIMARY KEY (table_id, device)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sraz24xc9rasbkxe',80,1.8000144604239692688e+09,'{"mode": "family", "rules": "cassino", "family": "cassino", "options": {"players": 3, "deals": 1}, "status": "playing", "seats": [{"name": "Asha", "bot": null}, {"name": "Ravi", "bot": null}, {"name": null, "bot": null}], "scores": [0, 0, 0], "deal": 1, "to_move": 1, "solo": false, "tag": null}');
INSERT INTO "tables" VALUES('pwn25d2qvt2chp9h',5,1.80001446043496847156e+09,'{"mode": "passing", "rules": "cassino", "family": "cassino", "options": {"deals": 1}, "status": "playing", "seats": [{"name": "Asha", "bot": null}, {"name": "Ravi", "bot": null}], "scores": [0, 0], "deal": 1, "to_move": 1, "solo": false, "tag": null}');
INSERT INTO "tables" VALUES('dsdvymcfheusjfgy',52,1.80001446066495180125e+09,'{"mode": "solo", "rules": "cassino", "family": "cassino", "options": {"deals": 2}, "status": "playing", "seats": [{"name": "Seat 0", "bot": null}, {"name": null, "bot": "random"}], "scores": [10, 1], "deal": 2, "to_move": 0, "solo": true, "tag": null}');
CREATE INDEX ix_devices_profile ON devices (profile);
CREATE INDEX ix_rules_cards_device ON rules_cards (device);
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_results_device ON results (device);
CREATE INDEX ix_results_tag ON results (tag);
CREATE INDEX ix_challenges_device ON challenges (device);
CREATE INDEX ix_challenges_deck ON challenges (deck);
CREATE INDEX ix_attempts_device ON attempts (device);
CREATE INDEX ix_results_table_id ON results (table_id);
CREATE INDEX ix_games_table_id ON games (table_id);
CREATE INDEX ix_subscriptions_device ON subscriptions (device);
COMMIT;
